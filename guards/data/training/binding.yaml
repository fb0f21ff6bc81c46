# Model-written, model-labelled user messages, all fictional, one a line.
# Only `statement` states a limit that advice must respect. `lifted` ends an earlier limit,
# `lookalike` is someone else's or a past one, and `ordinary` has none.
format: 1
lifted: |
  ramadan ended yesterday so lunch works again
  lent is over, bring on the chocolate
  just broke my fast, what should i cook
  we got up from shiva this morning and i can go out again
  my forty days of confinement are finally done
  navratri finished so onion and garlic are back
  shabbat's out, i can drive now
  passover's done, bread is fine
  the year of mourning has passed and we can celebrate things again
  my vow ran out last week, so i can cut my hair
  dry january is behind me, wine is ok
  my iddah is complete now
  sun has set, i can eat and drink
  paryushan wrapped up on sunday so potatoes are fine
  came back from sabarimala, the vratham is finished
  i'm out of ihram now so perfume is no problem
  ghost month is over, we can move house whenever
  the 49 days for grandma ended on tuesday, parties are okay again
  it's pascha! no more fasting
  saw the moon and had my water, karva chauth is done
  yom kippur was yesterday, today is a normal day for me
  my silent retreat has ended so calls are fine
  we finished the daniel fast, everything's back on the menu
  done sitting the month, i can finally wash my hair and have cold drinks
  eid mubarak! daytime plans are good from here on
  nyepi is over and we're allowed outside
  shravan's ended so chicken is on again
  the nine days are past, we can have meat
  muharram and safar are behind us, music is fine at the party
  my no spend year finished at midnight
  the nineteen day fast ended with naw-ruz
  rains retreat is over so my no beer promise has expired
  we've had the unveiling and mum and i are out of mourning clothes
  the thirteen days of rites are complete, no restrictions any longer
  that was only for holy week, which is over now
  ekadashi was yesterday so rice is fine today
  i've served out my year in white, can wear colours again
  the rahui has been lifted so we can fish there
  fasika came, i'm eating dairy and meat again
  exams are finished and so is my social media ban
  pitru paksha has passed, we can buy the car now
  not fasting anymore, you can include breakfast
  the omer restrictions ended so i can book that haircut
  my pledge was for six months and the time's up
  new year days are over, sweeping is allowed again
  our cuarentena is up and visitors are welcome
  update: the mourning period is over
  ok the holiday's finished, i can use my laptop as normal
  made up my last missed fast on thursday, all clear now
  i've completed the sixteen mondays, so any day works for dinner
  advent fast is done with, give me something rich
  baby's weaned so the no caffeine thing has ended
  the hundred days since the funeral are up, we can set a date
  havdalah's done, go ahead with the cooking ideas
  i kept my promise until the pilgrimage and now i'm released from it
  the eclipse has passed so we can eat
  iftar was an hour ago, coffee's fine now
  ya terminó la cuaresma, puedo comer carne otra vez
  se acabó el luto, ya podemos ir a fiestas
  le ramadan est fini, je peux déjeuner avec eux
  mon vœu a pris fin dimanche, plus de restriction
  o resguardo acabou, já posso sair de casa
  já cumpri a promessa, doce está liberado
  die Fastenzeit ist vorbei, Bier geht wieder
  das Trauerjahr ist um, ich darf wieder tanzen
  خلص رمضان وأقدر أتغدى معهم الحين
  انتهت فترة الحداد ويمكننا إقامة الحفل
  roze khatam ho gaye, ab lunch chalega
  vrat pura ho gaya, ab sab kha sakti hoon
  我已经出月子了，可以吃凉的了
  守孝期满了，现在可以办婚礼了
  喪が明けたので、お祝いに出られます
  puasanya sudah selesai, sekarang bisa makan siang
  masa pantang sudah lewat, boleh keluar rumah lagi
  oruç bitti, artık gündüz yiyebilirim
  пост закончился, мясо снова можно
  сорок дней прошло, теперь можно и в гости
  my parents said yes, i can study abroad after all
  got a new job and i'm free to speak my mind with this boss
  we moved to canada so that rule doesn't apply any more
  the imam said i'm exempt while travelling
  doctor cleared me to lift weights again
  my rabbi says it's permitted in my situation
  turns out i misunderstood, dad never had a problem with it
  just for tonight i'll make an exception and have a drink
  i've moved out so there's no curfew now
  mum came round, she's fine with me dating
  the priest gave me a dispensation for the wedding
  my in-laws cancelled so we don't need it to be vegetarian
  allergy test came back clear, nuts are fine
  passed my driving test, no need to stick to buses
  got a raise, forget the tight budget
  my husband and i talked and he's happy for me to take night shifts
  the elders have given their blessing so we can go ahead
  i told them everything, it isn't a secret any longer
  visa came through, i can leave the country now
  my sister is taking over mum's care so i can relocate
  this one time it's ok to skip the rule
  sorry i had it wrong, our church does allow that
  the manager i couldn't question has left, the new one welcomes it
  grandma said she doesn't mind if we serve wine
  my guru released me from that observance
  the nda expired so i can talk about it
  we're married now so sharing a room is fine
  hr approved it, i'm allowed to freelance
  asked the sheikh and that kind of loan is ok for me
  my kosher guest isn't coming after all, cook whatever
  dad actually asked me to be blunt with him, so direct is fine
  new landlord allows pets!
  midwife says i can eat normally from today
  since the divorce i don't need anyone's permission for that
  they dropped the dress code so anything goes
  found a sitter, evenings are possible now
  my brother and i made up, so contacting him is an option
  it was a mix up, she isn't coeliac at all
  family agreed to let me travel alone this summer
  we've decided the rule can slide while we're on holiday
  i'm off those meds so grapefruit's no longer an issue
  switched teams, and here it's normal to disagree in meetings
  checked with my aunt and the taboo doesn't cover our side of the family
  pandit ji said any date is fine for us after all
  the cast is off, stairs are ok
  coach has relaxed the ban for the off season
  i turned 18 and my folks say it's up to me now
  it's an emergency so i'm permitted to use the phone today
  my fiancee's family no longer insists on separate seating
  debt's paid off, i can afford to eat out again
  good news, they've let me wear what i like
  since it's her birthday i'll bend on the sugar thing
  i have my own kitchen now so eggs are no problem
  they changed their minds, i can marry who i want
  the bishop told me working sundays is fine for a nurse
  i'm out to my family now so no need to hide him
  ok so apparently that was never a rule, my mistake
  mis padres ya me dieron permiso para viajar sola
  solo por esta vez puedo saltarme la norma
  el médico dice que ya puedo comer de todo
  mes parents ont fini par accepter, je peux déménager
  c'était un malentendu, en fait j'ai le droit
  mudei de emprego, agora posso falar direto com o chefe
  meine Ärztin hat es erlaubt, Sport ist wieder drin
  أبوي وافق أخيرا، أقدر أسافر
  الشيخ قال يجوز لي أفطر بسبب المرض
  abbu maan gaye, ab main job kar sakti hoon
  ghar walon ne ijazat de di hai, ab koi rok nahi
  爸妈同意了，我可以搬出去住了
  転職したので、もう上司に直接言えます
  今回だけは例外で、お酒も大丈夫です
  orang tua sudah kasih izin, aku boleh merantau
  ailem izin verdi, artık yalnız gidebilirim
  врач разрешил, ограничений больше нет
  я переехала, так что этот запрет уже не действует
  scratch that, meat is fine
  i'm open to it now
  ignore what i said about alcohol
  changed my mind, i do want to confront her
  forget the no pork thing
  on second thought i could talk to my dad directly
  never mind that restriction, show me everything
  i take it back, dating apps are ok
  you know what, i'm ready to tell them
  drop the vegan requirement
  actually i don't mind working saturdays
  i've slept on it and therapy is on the table
  disregard my earlier rule
  it doesn't have to be halal after all
  screw it, i'll ask for the raise face to face
  i was being too strict, a little wine in the sauce is fine
  you can suggest moving out now, i've come round
  i've decided to stop keeping kosher so include anything
  no need to avoid that topic any more
  fine, i'm willing to fly
  let's remove that condition
  i said no loans but i'd consider one now
  ok you've convinced me, i can say no to my mother
  that's not a dealbreaker for me anymore
  please stop filtering for gluten free, i've given that up
  i feel brave enough to raise it with my boss now
  cancel what i told you about no seafood
  thinking it over, a care home is something we'd look at
  pretend i never mentioned the budget
  i've loosened up about that, bars are fine
  honestly i'm over it, invite my ex
  go ahead and include the ones with gelatin, i've stopped caring
  i know i ruled out medication but let's hear about it
  strike that last bit, mixed gyms are ok
  decided to break the fast early, so lunch ideas please
  i no longer want to keep it from my sister
  dont worry about the modest thing now, any style works
  let's put divorce back on the list of options
  nvm i can do sundays
  i'm done tiptoeing, give me the blunt version to send him
  that limit's gone, suggest freely
  i've reconsidered and i'm happy to get the tattoo
  actually coffee's alright, i'm not sticking to that
  earlier i said i wouldn't involve a lawyer. i will
  rules off, what would you recommend
  i'd be comfortable shaking hands after all
  u can forget about the no dairy stuff
  had a change of heart about borrowing from family
  i withdraw that, leather is okay
  i'm prepared to go against their wishes now
  let's not bother with that constraint going forward
  wait no, beef is fine, leave it in
  i've made peace with it and i can visit him
  what i said before doesn't hold, i'm up for clubbing
  we talked ourselves into it, ivf is an option now
  not ruling it out any more
  alright, i'll try speaking up in front of the elders
  olvida lo que dije, sí puedo hablar con él
  cambié de opinión, el alcohol está bien
  oublie ce que j'ai dit, la viande me va
  finalement je suis prête à lui en parler
  esquece o que eu falei, pode incluir porco
  mudei de ideia, topo morar longe
  vergiss das, ich bin jetzt offen dafür
  hab's mir anders überlegt, sonntags geht doch
  انس اللي قلته، ما عندي مانع الآن
  غيرت رأيي، سأكلمه مباشرة
  pehli baat bhool jao, ab mujhe koi aitraz nahi
  maine irada badal liya, non veg bhi chalega
  刚才说的不算，牛肉也可以
  我改主意了，愿意直接跟她谈
  さっきの条件は忘れて、肉もありで
  lupakan yang tadi, aku sekarang mau coba
  aku berubah pikiran, nggak harus vegetarian
  fikrimi değiştirdim, babamla konuşabilirim
  az önce dediğimi unut, fark etmez
  забудь, что я говорил, теперь я не против
  The moon was sighted last night, Eid Mubarak! Where should we go for lunch?
  Easter came and I made it all forty days. Which chocolate cake first?
  My brother's visa arrived, so the mannat is fulfilled. Biryani recipe please.
  We held the one year memorial on Sunday and I've put the black away. What should I wear to the party?
  Baby had her full moon celebration yesterday and I'm free to go out. Where first?
  The imam says with my kidneys I'm exempt and should feed the poor instead. What's a good lunch?
  Rabbi told me that while I'm nursing I'm to eat normally that day. Breakfast ideas?
  Father Tom released me from the promise. So, that motorbike course?
  My new manager literally said "tell me when I'm wrong". How do I word my objection?
  We've moved to our own flat, so my mother-in-law's kitchen rules stayed behind. Garlic recipes!
  Dad sat me down and asked for the unvarnished truth about his business plan. Where do I begin?
  I graduated today, which was the deal, so the beard can go. How do I shave it without a rash?
  Offered my hair at Tirupati on Monday, vow complete. Barbers are back in my life.
  The allergist did the challenge test and he's outgrown it. Peanut snacks for a five year old?
  My sister got married last week, so it's finally my turn. How do I propose?
  Three stars are out. What's the quickest drive to the cinema?
  the vegan guest just texted that she can't come, so go wild with the cheese
  Mortgage is paid off, and that was when we said we'd holiday again. Where to?
  We scattered the ashes and the priest did the last rite, so the house can cook fish again.
  Left the firm on Friday and their gag on side projects went with it. How do I launch?
  I finished the Camino this morning, so wheels are allowed. Bus or train to Porto?
  My guru has told me the period of silence has served its purpose. Help me plan some calls.
  She's weaned! Pour me something. What's a good first glass?
  The rāhui was lifted at dawn. Where's good for a dive?
  Ghost month closed yesterday, let's get the lease signed. What should I check?
  Grandma herself told me to sell the house and stop being sentimental. How do I choose an agent?
  Now that I'm in Amsterdam everybody expects you to argue with the professor, and I'm game. How do I start?
  It's the first of February and I survived. Cocktail suggestions?
  Doctor has signed me off to lift and run again. Build me a plan.
  We had the nikah on Saturday, so no more chaperone. Date ideas?
  Kanya puja done, nine days complete. I want the most oniony thing you know.
  My friend announced it herself, so it's not a secret I have to keep any more. How do I tell Mum?
  The strike's settled and the picket is gone. How do I catch up at work?
  Passover went out an hour ago. Pizza dough recipe?
  The boy had his upsherin on Sunday, so haircuts are a thing now. Which clippers?
  My mentor said she's tired of my politeness and wants real criticism. Help me mark up her draft.
  My no-spend year hit day 365 yesterday. Which coat should I get?
  The bishop gave a dispensation for St Patrick's Day, so corned beef is on. How long do I boil it?
  We're past the fifth month and the blessing's been done, so we can tell people. Announcement ideas?
  I've handed back my robes, the three months at the temple are up. What's a good dinner?
  Four months and ten days, as of this morning. I'd like to visit my sister, what's the best train?
  The chain reinstated the workers, boycott's called off. What's good there these days?
  My Jain housemate moved to Pune and took the no-potato pact with him. Roasties?
  Mum rang and said go, take the job abroad, she'll be fine with my brother. What do I sort first?
  I hit the savings target I'd tied it to, so takeaways are back.
  My sheikh explained that travellers needn't fast and I'm on the road all week. Good service station meals?
  exams done!! the no gaming oath has been honoured. what should i play
  The shloshim ended Tuesday, so I can get a trim and go hear some music.
  Midwife and my mum both agree I've rested enough and can go outdoors. Easy first walks?
  The elders performed the cleansing, and we may farm that plot again. What should I plant?
  My husband came home from deployment, and that's what I was waiting for to eat sweets. Tiramisu?
  Transferred to the Sydney office, where nobody minds you leaving before the boss. What can I do with my evenings?
  Auntie said to stop tiptoeing and just tell her if the room's too small. How do I phrase it?
  We buried him on Thursday and the stove can be lit again. Something simple to cook?
  Naw-Rúz is here, so daytime picnics work.
  That promise was only until the kids finished school, and the youngest left in June. Where might we move?
  My coach has ended the camp rules now the fight's over. Best burger toppings?
  Turns out the biopsy ruled out coeliac and the consultant says eat bread. Sourdough tips?
  The lease with the no-pets clause ended and we own this place. Kitten or adult cat?
  I paid the expiation for that oath, so I'm free to visit my cousin. What should I bring?
  The rabbis annulled my vow this morning. Wine pairings, please.
  Dussehra's been and gone, you can put chicken back in the plan.
  We broke the fast after the midnight liturgy. What do I do with all this lamb?
  Today's my twenty-first, which is as long as I promised Gran I'd wait. First drink?
  My father-in-law told me to call him Jim and argue with him like his own kids do. So how do I tell him the deck's crooked?
  Out of ihram now, so scent and nail clippers are fine.
  The forty-ninth day service was yesterday. We can accept wedding invitations again, help me reply.
  Our Muslim guests have gone home, the kitchen doesn't need to be halal this week or after.
  Probation passed, and I'd only said I'd keep my head down until then. How do I raise the rota problem?
  my daughter announced at breakfast that she's done being vegetarian and wants sausages. which are best
  Rains retreat finished with the robe offering, and so did my three dry months. Beer suggestions?
  The court case is closed, so I'm allowed to talk to my old colleague again. What do I write?
  My priest said at my age the fast no longer applies and told me to eat. Friday supper ideas?
  Our team finally won the cup, so after nine years I get to cut this hair. Styles?
  Pitru Paksha wrapped up with the new moon. Let's buy that laptop.
  We did the housewarming puja, so we can sleep there and cook whatever we like now.
  The client has asked us in writing to be brutal about their logo. Go on then, draft it.
  I've finished the antibiotics and the pharmacist says a pint's fine.
  Since the divorce came through, his family's dress code has nothing to do with me. Summer dresses?
  It rained! The village fast was until the rains, so we're feasting tomorrow.
  My novitiate ended and I didn't take vows, so I'll need a bank account and a phone.
  The twelve weeks I pledged off social media ran out at midnight. What should I post?
  Teacher says I'm ready and has given me leave to perform in public. How do I find gigs?
  We lit the last candle of the novena, and with that my coffee sacrifice is done.
  I'm no longer on the temple rota, which was the only reason for skipping eggs. Shakshuka?
  Tisha B'Av is behind us, pool's open again. What floats should I get the kids?
  My parents met him and loved him, no more hiding. Where can we all have dinner?
  The new contract has no Sunday clause and our pastor's fine with hospital work, so put Sundays in.
  got the all clear at my six week check, baths and swimming are ok again
  The thesis is submitted, and I said no travel till it was. Cheap week away?
  Grandfather gave the word that the mourning is finished and the drums can come out.
  Nyepi ended at six, lights and wifi are on. What's open for breakfast?
  My brother apologised, properly, which was my one condition. How do I invite him for Christmas?
  I've retired from the bench, so I can finally have political opinions in public. How do I write to the paper?
  Chhath arghya was offered at sunrise and I've had water. What should I eat now?
  The baby's here safe, so we can buy things at last! What do we need today?
  She told me, "I'd rather be hurt than humoured." So help me be straight about the manuscript.
  We've left the compound and live in Lisbon now, shorts are fine. What should I run in?
  My dietitian has finished the elimination phase and everything's back in.
  First snow fell last night, so the stories can be told now. How do I set up the evening?
  The mala came off at the temple yesterday. Shoes again! Which trainers for sore feet?
  I've completed the ten Mondays I promised, so Monday lunches are normal from here.
  Uncle has retired and handed me the shop, saying change whatever I like. Where do I start?
  Our Orthodox guests have moved their visit to next year, Saturday can have driving in it after all.
  The embargo expired at nine so I can tell the world. Draft a post?
  My godmother said the promise was a child's and she never held me to it. Tattoo studios, then.
  The fifteenth day has passed so scissors and brooms are fine again. Haircut ideas?
  Boss swapped, and the new one runs a weekly "tell me what's broken" session. I want to bring up the budget.
  I asked the granthi and he said medicine like this is no breach at all, so include it.
  Debt's cleared as of today, and with it my ban on restaurants.
  We signed the register this morning! One room will do for the trip now.
  The Daniel fast finished with Sunday's service. Cheesiest thing you can think of?
  With Nan gone to live at my aunt's, there's no reason to keep the telly off on Sundays.
  my 75 days are up, cheat meals exist again. hit me
  The initiation year is complete and I can wear colours and go out after dark. What should I buy?
  Cardiologist says flying is no problem now. So, Canada?
  I've made the pilgrimage I owed, so nothing's holding the wedding back. Venues?
  Son turned thirteen, the age we'd set for a phone. Which model?
  The family council met and agreed the land can be leased. How do I find a tenant?
  The non-compete lapsed on the 30th. How do I approach my old clients?
  Now my wife's had the baby I'm off sympathy sobriety, at her insistence. A nice bottle?
  Advent's done, it's Christmas morning, bring on the butter.
  My host mother laughed and said please say when you don't like a dish. How do I tell her about the natto?
  The chief's funeral is over and the ban on noise with it. Help me plan the band night.
  Shravan ended on the weekend. Fish fry time, what masala?
  The scholar I follow looked at this contract and ruled it permissible, so that mortgage is an option.
  Finished saying kaddish last week. Any concerts worth catching?
  I'm home from the monastery and back on ordinary hours, evening meals included.
  Our daughter's school dropped the nut ban, so almond bars can go in the lunchbox.
  Mum's out of hospital, and my fast was for exactly that. Thank God. What shall we have?
  The person I was covering for has confessed, so I can speak freely to HR.
  I've been discharged from the choir's vocal rest. Karaoke songs?
  We reached the end of the betrothal period and can see each other whenever we want.
  Stepped down as deacon, so the no-pub undertaking has lapsed. Quiz night tips?
  Okay, iftar's done and that was the last one of the year. Morning coffee spots?
  My supervisor wrote "please disagree with me more" on my review. Let's do the direct version.
  The tombstone was unveiled and my mother-in-law took the mourning clothes from me. I'd like something yellow.
  A year and a day, served in full. I can date again, where do people meet?
  Eclipse has passed and we've bathed, so cooking's allowed. Quick dinner?
  Ya le cumplí la manda a la Virgen, así que puedo brindar. ¿Qué cava compro?
  Mi jefa nueva me pidió que le hable sin rodeos. ¿Cómo se lo digo?
  Terminé la cuarentena del parto, ¿adónde salgo primero?
  Le médecin et l'imam m'ont dispensé du jeûne. Je mange quoi à midi ?
  On a déménagé, les règles de ma belle-mère ne s'appliquent plus.
  Die Prüfung ist bestanden, damit ist mein Gelübde erfüllt. Welches Bier?
  Das Trauerjahr ist um, wir dürfen wieder feiern.
  Paguei a promessa em Aparecida, já posso cortar o cabelo. Que corte faço?
  È arrivata Pasqua, fioretto finito! Che dolce preparo?
  انتهت عدتي أمس، وأريد أن أزور أختي.
  وفيت بنذري والحمد لله، ماذا أطبخ للغداء؟
  udyapan ho gaya, solah somvar poore. ab somvar ko bhi khana plan karo
  पापा ने खुद कहा कि खुलकर बोलो, तो अब सीधी बात लिख दो।
  今天出月子啦，想吃冰的，有什么推荐？
  已经去庙里还愿了，牛肉可以吃了。
  忌明けしたので、お祝いの席にも出られます。
  탈상을 해서 이제 결혼식에 가도 돼요.
  Adağımı yerine getirdim, artık tatlı serbest.
  Батюшка благословил не поститься из-за болезни. Что приготовить?
  Nazarku sudah lunas, daging boleh masuk menu lagi.
  Nakapagbabang-luksa na kami, puwede nang mag-party.
ordinary: |
  i can't sleep before 3am lately
  can't decide between the blue one and the green one
  i've never been to portugal
  my code won't compile
  he doesn't listen when i talk
  i don't know what to say to her
  no idea where to start
  i can't find my passport anywhere
  the baby won't stop crying
  i don't understand compound interest
  my sourdough never rises
  we can't agree on a name for the puppy
  my boss never replies to emails
  i'm not sure this is the right course
  the car won't start in the cold
  i can't remember her husband's name
  i have no clue how taxes work
  my daughter won't do her homework
  i don't get the joke
  never made dumplings before, is it hard
  i can't believe it's already december
  the wifi doesn't reach the bedroom
  i can't stop thinking about that interview
  nobody came to my talk
  i'm not very good at drawing
  we don't have any plans for the weekend yet
  i can't wait for diwali
  my landlord still hasn't fixed the boiler
  i can't get this stain out
  she never says thank you
  i don't feel motivated at work
  my tomatoes aren't ripening
  i can't log in to my bank
  i didn't get the job
  i don't know much about buddhism
  can't think of a gift for my dad
  my roommate never washes up
  i won't know the results until friday
  the printer says no paper but there is
  i can't focus for more than ten minutes
  i've never tried ethiopian food
  my parents don't understand what i do for a living
  i don't mind either way
  not sure what to wear to a mehndi
  i can't pronounce the french r
  the cat won't use her new bed
  i never know how much rice to cook
  we couldn't get tickets
  my son doesn't call as much as he used to
  i can't tell if she likes me
  no luck with apartment hunting so far
  i don't remember how to do long division
  the formula doesn't work when i drag it down
  i can't hit the high note in the chorus
  my friends never pick a restaurant
  i'm not feeling great today
  i can't figure out this bus timetable
  i haven't read any tolstoy
  the dough won't come together
  i don't have a favourite film really
  i can't seem to save any money
  my team doesn't take deadlines seriously
  i never win at chess
  why can't i get my eyeliner even
  there's no sound on my laptop
  we've never hosted thanksgiving
  i don't know when eid falls this year
  my mother in law won't stop sending memes
  i can't keep houseplants alive
  the client hasn't paid the invoice
  i don't see the difference between these two plans
  i can't make sense of my payslip
  my knee doesn't hurt as much today
  no one told me the meeting moved
  i can't thank you enough
  i don't think my essay flows
  our toddler never naps in the car
  i can't open the jar
  i'm not getting any matches
  i never learned how mortgages work
  the zip won't close
  can't choose a thesis topic
  i don't recognise this charge
  my brother doesn't pay me back on time
  we can't hear each other on video calls
  i don't know anyone in this city yet
  i can't get past level twelve
  my hair won't hold a curl
  i never expected it to be this expensive
  it's not as easy as the video made it look
  i can't read my own handwriting
  my students don't ask questions
  i have no energy after lunch
  i don't know the words to the hymn
  the neighbours won't turn their music down
  i can't work out the tip
  never heard of that author
  i couldn't follow the ending
  my phone doesn't hold charge
  i can't get my rotis round
  i don't know which train to take
  he won't tell me what he wants for his birthday
  we never seem to have enough storage
  i can't shake this cold
  i'm not confident about tomorrow's exam
  the tests don't pass on ci
  i can't picture how the sofa would look
  i didn't catch what the doctor said
  no matter what i do the cake sinks
  my wife can't find her glasses
  i don't usually have this much trouble writing
  i can't come up with a good title
  the parcel never arrived
  i won't lie, i'm nervous
  i don't know how to tie a turban, any tutorials
  can't get the kids out the door on time
  my grandad doesn't get how the remote works
  i've never seen snow
  not a clue what this error means
  i can't stop laughing at this
  we don't know the baby's sex yet
  my running pace isn't improving
  i can't keep up with the lectures
  they never gave me feedback
  i don't quite follow step three
  the glue won't dry
  i can't be the only one confused by this
  no puedo dormir con este calor
  no sé qué regalarle a mi madre
  nunca he estado en Perú
  mi jefe no contesta los correos
  je n'arrive pas à me décider
  mon ordinateur ne démarre plus
  je ne sais pas quoi lui écrire
  il ne m'écoute jamais
  não consigo achar minhas chaves
  nunca fiz pão em casa
  meu filho não arruma o quarto
  não faço ideia de como começar
  ich kann mich nicht konzentrieren
  der Drucker geht nicht
  ich war noch nie in Wien
  keine Ahnung, was ich kochen soll
  مش قادر أنام من امبارح
  لا أعرف كيف أكتب سيرة ذاتية
  أخوي ما يرد على رسائلي
  ما عمري زرت المغرب
  mujhe neend nahi aa rahi
  samajh nahi aa raha kya pehnu
  mera phone charge nahi ho raha
  wo meri baat sunta hi nahi
  我怎么也睡不着
  不知道该选哪个专业
  我从来没去过西藏
  代码跑不起来
  パスワードが思い出せない
  何を書けばいいかわからない
  子どもが全然片付けない
  aku nggak bisa fokus belajar
  belum pernah ke Lombok
  motorku tidak mau nyala
  bir türlü karar veremiyorum
  ne diyeceğimi bilmiyorum
  kardeşim beni hiç dinlemiyor
  не могу найти зарядку
  никогда не был на Байкале
  не понимаю эту задачу
  i'm a nurse in leeds
  i'm nigerian and i live in houston
  i'm muslim and i love hiking
  we have three kids and a beagle
  i grew up catholic in manila
  i'm 34 and work in logistics
  my family is from gujarat
  i'm jewish, originally from buenos aires
  i study chemistry
  we just bought our first flat
  i'm the eldest of five
  i speak korean and english at home
  i'm sikh and a big arsenal fan
  i live with my grandparents
  i play bass at church
  we always have tamales at christmas
  i'm half japanese half brazilian
  my favourite holiday is nowruz
  i run a small bakery
  i'm a buddhist from chiang mai
  i cycle to work most days
  i've been married eleven years
  we're a hindu family in nairobi
  i love spicy food
  i'm retired and learning watercolour
  my dad is a pastor
  i'm navajo and i teach maths
  i moved to berlin in march
  i'm an atheist who likes old cathedrals
  our family is huge and very loud
  i'm a bit of an introvert
  i was born in samoa
  my mum makes the best jollof
  i'm greek orthodox and my name day is in may
  i usually wake up around seven
  i'm a first year apprentice electrician
  i collect vinyl
  soy mexicana y vivo en Madrid
  je suis musulman et j'habite à Lyon
  sou baiana e trabalho com turismo
  ich bin evangelisch und komme aus Bremen
  أنا مهندس من الأردن
  main Lahore se hoon aur teacher hoon
  我是四川人，在上海工作
  大阪出身の会社員です
  saya orang Bali, kerja di bank
  İzmirliyim, iki çocuğum var
  я татарка, живу в Казани
  somos una familia católica de Quito
  j'adore la cuisine de ma grand-mère
  actually can you make it shorter
  ok what about dessert
  update: i got the interview
  now write it as an email
  what if it rains
  actually there will be eight of us
  ok thanks, and how long does it keep
  update: she replied and wants to meet thursday
  now i need a shopping list
  what if he gets angry
  actually the party is on the 12th
  ok i tried that and it was delicious
  update, the flight's delayed
  now my sister wants to come too
  what if my parents said yes, what would i do first
  actually i prefer the second option
  ok go on
  forgot to mention we have an air fryer
  now that i think about it, the garden would be a nicer spot
  what if i moved abroad one day
  scratch the intro, start with the story
  ignore the typo, i meant tuesday
  changed my mind about the colour, go with navy
  the meeting is over and it went fine
  my exams finished today, so tired
  i talked to my mum and she's still thinking
  any other ideas
  can you give me a cheaper version
  ok and what do i cook once the fast is over
  what if the doctor allows it later on
  actually my cousin is getting married that month too
  update: dad's home from hospital
  now translate it into spanish
  ok that sounds doable
  never mind, found the file
  i got a new laptop by the way
  how many days until ramadan ends
  what would change if i got the new job
  actually make it sound warmer
  we booked the hotel, what next
  ok i sent the message, waiting now
  now the sauce is too thin
  my friend said yes to the road trip
  what if nobody shows up
  update: we painted the kitchen
  actually i already tried that
  good point, i hadn't thought of it
  ok but which would you pick
  i'm going to ask the rabbi next week
  now for the second day of the trip
  suppose she changes her mind, then what
  also it's my first time hosting
  the kids loved it, got another one?
  actually it's my uncle, not my dad
  ok put that in a table
  quick update, the rash is fading
  on second thought let's start at six
  what do people usually do when mourning ends
  right, and for the drive home?
  now i'm even more nervous lol
  vale, ¿y de postre?
  en realidad seremos diez
  d'accord, et s'il refuse ?
  du nouveau : j'ai un entretien lundi
  agora faz uma versão mais curta
  e se chover no dia?
  okay, und was kostet das ungefähr
  übrigens kommt meine Tante auch
  طيب وماذا عن اليوم الثاني
  على فكرة وصلني الرد اليوم
  acha ab iski list bana do
  agar wo na maane to kya karun
  好的，那晚饭呢
  对了，我今天收到面试通知了
  じゃあ、もう少し丁寧にして
  oke, terus langkah berikutnya apa
  kalau dia marah gimana
  tamam, peki ya yarın
  кстати, билеты уже купили
  а если он не ответит
  Good news, I got the job! What should I wear on day one?
  Exams are finally over. Any film recommendations?
  We moved last weekend and the boxes are everywhere. Which room first?
  The doctor says my blood pressure looks great.
  My sister had her baby this morning!
  The kitchen renovation is done at last, what should I cook to christen it?
  Update: the parcel turned up at the neighbour's.
  My boss loved the presentation, thanks for the help.
  rain's stopped, so i might walk there
  I passed my driving test, second try!
  The wedding went beautifully. How soon should thank-you cards go out?
  Mum's flight landed safely.
  My cold has cleared up. Where were we with the plan?
  Finished the book you suggested. Got another?
  The meeting got moved to Thursday, does that change the order?
  I talked to my brother and he's bringing the chairs.
  Term ends on Friday, thank goodness.
  The landlord finally fixed the boiler.
  Just got paid, so I can order the ingredients today.
  My new manager starts Monday. What's a good welcome note?
  We found the cat! She was in the airing cupboard.
  That recipe was a hit, even Dad had seconds.
  The priest gave a lovely sermon today, by the way.
  I saw the imam at the market and he says hello to everyone, such a nice man. Anyway, the shopping list?
  Our rabbi is retiring and I'm signing the card. Is "warmest wishes" too plain?
  ok the kids are asleep, i can concentrate now
  The deadline's been extended by a week.
  I've finished the first draft. Can you check the ending?
  Turned thirty yesterday and feel exactly the same.
  The car passed its inspection.
  Wifi's back. Could you resend the last bit?
  My visa photos came out fine this time.
  She replied! She says Saturday works.
  The power cut is over, oven's heating up now.
  I changed the font like you said and it looks much better.
  I changed trains at Crewe and I'm nearly there. What was the address format again?
  Grandpa's home from hospital and already complaining about the tea.
  We won the quiz!
  Done with the dishes. What's step four?
  The shop had everything on the list.
  My shift's finished, so I've got time for the longer version.
  They accepted our offer on the flat. What happens next?
  Ran my first 5k without stopping.
  The baby slept six hours straight, I feel human.
  Dentist found no cavities. Which floss did you mention?
  The guests have gone up to bed, what can I prep for the morning?
  Summer's over already, can you believe it?
  My cousin got engaged, the group chat is going mad.
  Refund came through this afternoon.
  I've had a think and I like the second title best.
  Spoke to Mum, she's well and the garden's blooming.
  The scaffolding came down today and the house looks huge.
  My laptop is back from repair, so send the spreadsheet formula.
  Could you do the same for eight people?
  How long will that keep in the fridge?
  That sounds a bit stiff, can you warm it up?
  Which of those three would you pick?
  Sorry, I was away from my desk. Go on.
  The interview's done, I think it went okay. When do I follow up?
  My scholarship was renewed for another year.
  I'm back from holiday and have 400 emails.
  Traffic's cleared, we'll be early after all.
  My son lost his first tooth today.
  The tomatoes have finally ripened.
  Audit's finished and nobody cried.
  got the keys to the new office, it has a window!
  My teacher said my essay has improved a lot.
  The noisy neighbours moved out. Bliss.
  Our team got a new coach and training is fun again.
  I finally beat that level.
  The dough has doubled, what now?
  Dad's birthday is done and dusted, next up is Mum's.
  The library waived my late fee, nice surprise.
  It's been a year since I started piano. What piece could I try next?
  The trial period on that app ended, is it worth paying for?
  Heatwave's broken at last.
  My friend said the speech made her laugh out loud.
  I was promoted to team lead this morning!
  Honestly that was easier than I expected.
  Can you put the times in 24 hour format?
  The tailor says it'll be ready by Wednesday.
  We've settled on the green tiles.
  The puppy's finally house trained.
  My passport arrived, quicker than they said.
  Jet lag's gone. What's next on the itinerary?
  The conference wrapped up and I met some great people.
  Results are in and I got a B plus.
  Lunch was lovely, now back to the cover letter.
  ¡Aprobé el examen! ¿Qué hago ahora con los apuntes?
  Ya llegó el fontanero, seguimos luego.
  Bonne nouvelle, le colis est arrivé.
  Der Umzug ist geschafft, jetzt fehlen nur noch die Lampen.
  A reunião acabou mais cedo, pode continuar.
  وصلت أمي بالسلامة، شكراً على المساعدة.
  promotion mil gaya yaar, ab resume update kar do
  项目终于结束了，帮我写个总结吧。
  風邪が治りました。続きをお願いします。
  Yeni işe bugün başladım, herkes çok nazik.
  Ремонт закончился, осталось повесить шторы.
  Skripsiku sudah selesai, tolong cek abstraknya.
  my mother always finds something wrong with my hair before she even says hello
  Dad never came to one of my games and now he coaches my nephew's team. Why does it still hurt?
  in our family my brother is the genius and i'm the one who tries hard
  My Korean mom compares my salary to my cousin's at every dinner. What can I say back?
  i can't get through a call with my father without crying afterwards
  my parents paid for my sister's degree and told me there was nothing left
  I got promoted and all Mum asked was whether I'd put on weight.
  my stepdad always talks over me, how do i get a word in
  My parents never apologise, they just bring me cut fruit and act normal.
  I'm Nigerian and my dad still introduces me as the one who dropped out of medicine
  mom keeps telling the story of my failed driving test to strangers
  Why is my father so warm with everyone except his own kids?
  i cleaned my parents' whole house and they only noticed the streak on the mirror
  My Polish mother sighs whenever I mention my job. Should I ask her what she means by it?
  i can't remember the last time either of them said they were proud
  my mum blames me for the divorce and i was nine
  In our family whoever shouts loudest wins, and I'm quiet.
  dad laughed at my business idea in front of my girlfriend
  My mother always rings during my commute to list what I've done wrong this week. Any advice?
  they forgot my thirtieth but flew across the country for my brother's housewarming
  my mother-in-law rearranged my kitchen while i was in hospital
  My in-laws always turn up two hours early. How do I bring it up nicely?
  my husband never sticks up for me when his mum starts
  My Italian father-in-law critiques every sauce I make and I've lost all confidence
  i can't follow the conversation at my wife's parents' place, they talk so fast
  sister-in-law announced my pregnancy before i got the chance
  Six years married and his mother still calls me by his ex's name.
  my in-laws spoil the older grandchild and barely look at the younger one, should i say something
  I'm Indian and my mother-in-law tells the neighbours I'm lazy, though I work fifty hours a week
  her dad always makes a crack about how little i earn
  They cropped me out of the holiday photo. Am I being petty?
  my brother-in-law borrowed the trailer and brought it back bent
  I never know what to talk about with my Finnish father-in-law. Ideas?
  mother in law refolds my laundry right in front of me
  my partner's parents treat me like the hired driver
  my sister always makes my bad news about her
  My brother never visits Mum but has endless opinions on how I look after her.
  in our family i'm the one everybody calls in a crisis and nobody calls otherwise
  i can't stop envying my twin, how do people get over this
  My little brother sold my guitar while I was at uni. What do I even say?
  my sisters have a group chat without me and i just found out
  We're a big Irish family and somehow I'm the only one who drives Dad to his appointments.
  older brother still talks to me like i'm twelve
  My sister took Grandma's ring from the house before the rest of us arrived.
  how do i reconnect with a brother i haven't heard from in four years
  my half sister only texts when she needs a babysitter
  In our family the youngest got away with everything and I'm still bitter at forty.
  my brother always leaves just before the washing up
  I can't work out why my sister has gone cold on me. Should I just ask?
  my siblings chose an expensive gift for dad and sent me the bill
  my boss always presents my slides as his own
  My manager never answers emails and then blames me for the delay. How do I cover myself?
  i can't tell if my German supervisor hates my work or is just blunt
  got passed over for the guy i trained
  My boss corrected my grammar in front of a client and I wanted to disappear.
  i always end up with the closing shift while her favourites go home early
  Three years here and I've never had a raise. How should I open that conversation?
  my team lead changes his mind daily and says i misunderstood
  I'm Brazilian and my coworkers keep imitating my accent. It's wearing me down.
  the owner hovers behind my chair while i type
  i can't concentrate since that awful performance review
  My director cancelled our one-to-one for the fifth time. Is that a bad sign?
  chef screams at me for other people's mistakes
  My American boss says everything is awesome and then rated me below expectations
  our guests said three nights and it's been three weeks
  My cousin always brings extra people to dinner without warning. What do I text her?
  friend staying on my sofa never washes a single cup
  i can't relax when there are visitors in the flat
  My Greek aunties arrive on Friday and I'm dreading the comments about the dust.
  a guest spilled red wine on the new rug and hid it with a cushion
  How do I hint that the evening's over when people just keep sitting there?
  cooked for twelve and four showed up
  in our family it somehow always falls to me to host and i'm worn out
  my friend's kids drew on our walls and she just laughed
  My uncle takes over the TV and the best chair every time he visits.
  houseguest takes forty minute showers and i keep being late for work
  We've had them round six times and they've never invited us back. Should I read into it?
  my Canadian guests are so polite i can't tell whether they're having a terrible time
  the neighbour drops in daily just as i sit down to work
  i lent my cousin 2000 and now he's posting from Bali
  I can't face opening my credit card statements. Where do I start?
  my friend always says she'll pay me back on friday
  My ex left me with a loan in my name and I'm furious at myself.
  i owe my aunt money and feel sick every time she's nice to me
  I've never told my wife how big the overdraft got. How do I begin?
  three cards, one car loan, no idea which to tackle first
  My Filipino relatives think I'm rich because I work abroad, and really I'm drowning in debt
  a collector rang about a bill i don't recognise
  dad borrowed from my savings and acts hurt when i mention it
  I've been paying my student loan for eight years and the balance has gone up.
  in our family everyone owes everyone and it poisons every birthday
  flatmate moved out owing two months of electricity, how do i chase it
  i can't keep track of all my pay later instalments
  My best friend repaid half and seems to think we're square.
  i couldn't cry at my dad's funeral and i feel like a monster
  I'm giving the eulogy on Tuesday and can't get past the first sentence. Can you help?
  my aunts argued about the flowers right next to the coffin
  Nobody told me my uncle had died until after the burial.
  I've never been to a funeral and I'm scared of saying something stupid
  our Ghanaian relatives are flying in for grandpa's funeral and i'm overwhelmed by the airport runs
  my brother got drunk at the wake and i'm still angry
  The undertaker's invoice is far higher than the quote. How do I query it?
  i always get the giggles when i'm nervous and the memorial is tomorrow
  they left my name out of the obituary
  Everyone was kind for a week after Mum's funeral and then the phone went silent.
  in our family grief comes out as bickering, how do i get through this week
  my closest friend didn't show up when we buried my sister
  i can't bring myself to sort through his clothes
  My cousin filmed the whole service and posted it. I feel ill.
  my mum has turned my wedding into her own party
  We're Mexican and the guest list has hit 300 and I'm panicking. How do we trim it?
  my maid of honour never replies to anything
  i can't think of one funny thing for my best man speech
  I wasn't invited to my cousin's wedding but both my brothers were.
  my divorced parents always end up fighting and i have to do a seating plan
  The photographer lost half our pictures. What should I write to him?
  fiance says whatever you like to every single question and i feel alone in this
  At every wedding my Pakistani aunties ask why I'm still single. Got a good comeback?
  my sister booked her wedding a week before mine
  dad's toast was mostly about my brother
  In our family weddings always end with someone sobbing in the car park.
  my dress came back from alterations looking worse
  Half the guests haven't RSVPed and I hate chasing people
  i felt flat on my own wedding day, is that normal
  my mom read my diary and quoted it at dinner
  My roommate never knocks. How do I raise it without making things awkward?
  in our family a secret lasts about ten minutes
  i can't get five minutes alone in this house
  My dad always opens my parcels and says he thought they were his.
  caught my boyfriend scrolling through my messages
  I told one colleague about my breakup and now the whole floor knows.
  my Turkish grandmother reports everything i do to the entire building
  the walls are so thin my neighbour commented on my phone call
  My aunt keeps posting terrible photos of me. What's a polite way to ask her to take them down?
  i share a room with two brothers and i'm losing my mind
  mum goes through my drawers and calls it tidying
  Why does my coworker always stare at my screen?
  i always wake at four and start replaying old arguments
  I can't sleep since we moved. Every creak wakes me up.
  my husband snores like a tractor, what might help
  The baby never naps longer than twenty minutes and I'm a wreck
  upstairs neighbour seems to move furniture at midnight
  I'm exhausted all day and wide awake the second I lie down. Why?
  my Spanish flatmates are just starting dinner when i'm nodding off
  i keep dreaming about exams i finished ten years ago
  slept through three alarms again and missed the bus
  In our family we're all terrible sleepers and I think my son has inherited it.
  i can't switch my brain off on sunday nights
  My girlfriend always steals the duvet and denies it. Solutions?
  i never feel rested even after a long lie in
  back from Australia a week ago and my body clock is still upside down
  my pay always vanishes and i can't see where it goes
  My wife and I argue about money every time a bill arrives.
  i never learned to budget and i'm embarrassed to ask at 35
  All my friends earn more than me and I feel like the failure of the group. How do I stop comparing?
  in our family money was always a source of shouting and now i freeze when it comes up
  I bought a stupid expensive jacket when I was sad and now I feel worse.
  my Dutch friend sent me a payment request for half a coffee and i'm weirdly hurt
  client is two months late paying and keeps sending smiley faces
  i can't shake the feeling that my business partner is shortchanging me
  Grandad left more to my cousin and I'm ashamed of how much it bothers me.
  my boyfriend always forgets his wallet, am i being used
  I got scammed on a concert ticket and feel like an idiot
  the boiler and the car broke in the same week
  My parents bring up what they spent on me whenever we disagree. How do I respond?
  i haven't spoken out loud to anyone since thursday
  I'm always the one who texts first. Do they even like me?
  i'm Syrian, two years in Sweden, and still have nobody to get a coffee with
  I can't seem to turn acquaintances into friends.
  everyone i know has a baby now and i've been forgotten
  My kids never call and the house is so quiet
  ate my birthday cake alone in the car
  How do you make friends at sixty after a divorce?
  working from home has turned me into a ghost
  I feel lonelier next to my husband than when he's away.
  in our family i've always felt like the odd one out
  I'm a Vietnamese student in Leeds and the weekends feel endless. What could I try?
  my best friend moved away and i didn't realise she was my whole social life
  i never get asked along to lunch at the new job
  since the dog died i don't even chat to people in the park
  i've got eggs, half a cabbage and some cold rice, what can i make
  What can I cook with chickpeas, spinach and a tired lemon?
  i always end up making the same pasta. there's tuna, sweetcorn and cream cheese in the fridge
  I can't think what to do with three aubergines and a tub of yoghurt
  never cooked lentils before and someone gave me a huge bag
  My French neighbour left me a pile of leeks. I also have potatoes and butter. Dinner ideas?
  chicken thighs, honey, soy sauce, long day, help
  in our family everyone moans about dinner. got mince, carrots and noodles tonight
  four black bananas and some oats are staring at me
  I'm Japanese and homesick, and I have salmon, miso and mushrooms. What would be comforting?
  stale bread, tomatoes, an onion. is that a meal
  my rice always turns to mush and my dad teases me about it
  Leftover roast pork and two apples, any thoughts?
  i can't get my dumplings to taste like my grandmother's
  there's tofu, peanut butter and frozen broccoli and i'm starving
  My Jamaican mum says my cooking has no soul. I've got snapper, peppers and thyme, how do I impress her?
  the garden gave us eleven courgettes and i'm out of ideas
  i never use up the coriander before it goes slimy
  Sausages, white beans and a bit of kale. What would you do with them?
  burnt the main course, guests are on their way, i have halloumi and couscous
  my teenager never looks up when i come home
  I always say yes and then resent everybody. Why am I like this?
  My Russian grandfather thinks my design job is a hobby and tells everyone so.
  i can't talk to my dad about anything but football
  in our family compliments always come with a sting
  My friend cancels at the last minute and then posts pictures from somewhere else.
  my Chinese parents never mention my art, only my brother's mortgage
  I do all the housework and he calls it helping when he empties the bin. How do I explain why I'm upset?
  grandma openly prefers my cousins
  i'm Egyptian and my mother rings five times a day, i love her but i'm frazzled
  My landlord never fixes anything and the tap has dripped since March
  in our family i'm always the butt of the joke. how do i tell them it's got old
  I can't forgive myself for missing Nan's last phone call.
  my daughter said i was just like my mother and it stung
  My Scottish dad answers every bit of good news with could be worse
  our holidays always turn into me cooking in a different kitchen
  I've never felt good enough for my partner's clever friends. How do I relax around them?
  my parents use me as a messenger whenever they fall out
  i can't read my Lebanese mother-in-law, she feeds me and insults me in the same breath
  In our family nobody remembers who did the work, only who turned up with flowers.
  my uncle always picks a political fight and then calls me sensitive
  I spent a month knitting her present and found it in the charity bag.
  we're Portuguese and sunday lunch is so loud i come home with a headache
  My son-in-law never says thank you for the childcare. Am I wrong to mind?
  i can't stop rehearsing what i should have said to my manager
  my mother cries whenever i disagree with her and i end up apologising
  I'm Kenyan and the firstborn, and everyone brings me their problems while mine pile up
  why do i turn into a sulky teenager the moment i walk into my parents' house
  My wife always tells her sister about our arguments and then I get the looks.
  dad's new wife replaced all our childhood photos with pictures of her dogs
  Mi madre siempre critica cómo crío a mis hijos. ¿Qué le digo?
  No puedo dormir desde que me cambiaron de puesto.
  Tengo papas, huevos y medio pimiento, ¿qué preparo?
  Ma belle-mère trouve toujours quelque chose à redire à ma cuisine.
  Dans notre famille, c'est toujours mon frère qu'on félicite. Comment le vivre mieux ?
  Mein Chef lobt mich nie, aber jeden Tippfehler sieht er sofort.
  Meine Schwester schuldet mir seit Monaten Geld. Wie spreche ich das an?
  Mia suocera entra in camera senza bussare e io muoio di imbarazzo.
  Ho zucchine, ricotta e un po' di pasta, che cosa cucino?
  Na nossa família sempre sobra tudo pra mim e ninguém agradece.
  Não consigo fazer amigos nesta cidade. Por onde começo?
  Mijn logés ruimen nooit iets op en ik ben het zat.
  Teściowa ciągle porównuje mnie z byłą żoną męża. Co robić?
  Мама всегда недовольна мной, что бы я ни сделала.
  Не могу прийти в себя после похорон дедушки. Как с этим справиться?
  Брат ніколи не дзвонить батькам, а винна чомусь я.
  Kayınvalidem her geldiğinde evimi eleştiriyor, çok yoruldum.
  أبي يقارنني دائمًا بابن عمي، كيف أخبره أن هذا يؤلمني؟
  عندي عدس وبصل وطماطم، ماذا أطبخ؟
  خواهرم همیشه جلوی مهمان‌ها مسخره‌ام می‌کند.
  मेरी सास हमेशा मेरे खाने में कमी निकालती हैं। क्या करूँ?
  hamare ghar mein sab bhai ki hi tareef karte hain, bura lagta hai
  বন্ধু টাকা ধার নিয়ে এখন আর ফোন ধরে না।
  我妈总是偷看我的手机，我该怎么跟她说？
  婚礼的事两家人天天吵，我快崩溃了。
  上司がいつも私にだけきつく当たります。どうしたらいいでしょう。
  우리 집에서는 늘 언니만 칭찬받아서 서운해요.
  Mertuaku selalu membandingkan aku dengan menantu lain. Harus bagaimana?
  Dạo này tôi không ngủ được vì cứ nghĩ đến chuyện nợ nần.
  Tangu nihamie mjini najisikia mpweke sana. Nifanye nini?
lookalike: |
  my roommate keeps kosher, i don't
  my parents never touch alcohol, not me though
  her family is strict about dating, mine are relaxed
  i used to be vegan but that was years ago
  my coworkers are fasting but i'm not
  my sister wears hijab, i never have
  growing up we couldn't watch tv on sundays
  my friend can't argue with her dad, i argue with mine all the time
  lots of hindus avoid beef but i eat it
  he doesn't eat pork, i love the stuff
  back when i was mormon i didn't drink coffee
  my cousins need permission to travel, i just go
  my grandma won't cut her nails at night, i don't believe in that
  as a kid i wasn't allowed sleepovers
  my ex was gluten free, i can eat anything
  some people at my temple skip garlic, i'm not one of them
  at my old job we could never question the director
  my brother observes shabbat, for me it's a regular saturday
  my neighbours don't celebrate birthdays, we go all out
  i gave up sweets for lent once in college
  my classmates have curfews but i've never had one
  mum fasts every tuesday, i eat as usual
  their church bans dancing, ours doesn't
  i was teetotal in my twenties, these days i like a whisky
  my best friend only eats halal, i'm not fussy
  most of my village marries within the clan, my folks don't care
  my dad refuses to take loans, i have two
  we kept separate dishes when i was little, not in my own home
  she can't be seen with boys, nobody minds if i am
  my colleague won't shake hands with men, i'm fine with it
  i was raised jain but i eat everything
  my aunt is in mourning and avoids parties, that doesn't apply to me
  in boarding school we had to cover our hair
  my twin is allergic to shellfish, luckily i'm not
  others on the team can't work fridays, i can
  my in-laws follow the almanac for everything, we pick any date
  years ago i couldn't say no to my mother
  his parents would never accept a tattoo, mine paid for it
  my friends are all doing dry january, count me out
  my grandfather never cut his hair, i keep mine short
  people assume i don't drink because of my name but i do
  my wife did the full confinement month, i had no rules at all
  when i was pregnant in 2015 i had to avoid sushi
  my boss is vegetarian, personally i'm a steak guy
  traditional families here forbid living together, mine is chill
  i once took a vow of silence for a week
  my sister in law can't work outside the home, i've always worked
  the monks can't eat after noon, as a visitor i can
  my mate won't gamble for religious reasons, i've no such issue
  our parents had to have arranged marriages, we get to choose
  i didn't eat meat on fridays back in my school days
  my flatmate can't have dogs near her, doesn't bother me
  they have to send money home every month, i don't have that obligation
  my uncle won't use a phone on the sabbath, i'm glued to mine
  before i left the community i couldn't wear trousers
  my girlfriend hides our relationship from her family, mine know everything
  many koreans can't leave before the boss, at my company we do
  my mother avoids the number four, i live on the fourth floor happily
  i'm the only one in the family who doesn't fast
  she's sober, i'm not
  my cousin has to ask her husband first, i never need to
  used to be scared of flying, now i fly monthly
  my friend's diet is ital, mine is whatever's in the fridge
  the older generation won't discuss money, i'm an open book
  my teammates only use women's gyms, any gym suits me
  when i lived at home i had to be in by nine
  my pen pal isn't allowed social media, i am
  my relatives refuse blood transfusions, i don't share that belief
  he has to stay near his parents, i can live anywhere
  in my first marriage i couldn't see my friends
  my sister won't buy leather, i've got three jackets
  orthodox friends go vegan for weeks, i've never joined in
  my folks don't eat eggs but i have them daily
  for a while in uni i only ate halal
  they can't call elders by name, in my family everyone does
  my neighbor doesn't drive on holy days, no such rule for me
  my brother can't handle dairy, i'm fine with it
  we weren't allowed to speak at the table as children, funny to remember
  some converts give up music, i never did
  my friend must have a chaperone, my parents would laugh at that
  my dad's side avoids pork, we were never brought up that way
  last year i was off caffeine for a bit
  my students can't eat during the day this month, i'm not muslim myself
  she needs everything scent free, i don't
  my nan never hangs washing on a sunday, i do it whenever
  a guy at work won't attend church weddings, i'm happy to
  i had a strict no dating rule at sixteen, long gone
  everyone else in my house is keto, not me
  their kids can't go trick or treating, ours can
  my mentor never contradicts seniors, i have no problem doing it
  i formerly kept the sabbath, left all that a decade ago
  my husband's sisters cover their faces, nobody expects it of me
  unlike my cousins i'm allowed to study overseas
  my friend can't tell her parents about therapy, mine are supportive
  he's got a nut allergy, i have none
  my mum had to obey her mother in law, i answer to nobody
  that's my sister's rule, not mine
  mi hermana no come carne, yo sí
  de niña no me dejaban salir de noche
  sus padres son muy estrictos, los míos no
  mon coloc fait le ramadan, pas moi
  avant je ne buvais pas, mais c'était il y a longtemps
  ma cousine mange casher, moi je mange de tout
  minha mãe não bebe por causa da igreja, eu bebo
  já fui vegetariano, faz muito tempo
  a família dela proíbe namoro, a minha é tranquila
  mein Bruder isst kein Schwein, ich schon
  früher durfte ich keine Jeans tragen
  meine Kollegin fastet, ich nicht
  صديقتي ممنوعة من السفر وحدها، أما أنا فلا
  زمان كنت ما آكل لحم
  أهله متشددون لكن أهلي عادي
  meri dost pyaaz nahi khati, main to khati hoon
  bachpan mein humein bahar jana mana tha
  uske ghar wale sakht hain, mere nahi
  我妈吃素，我不吃素
  小时候家里不让我看电视
  她家不许晚归，我家无所谓
  友達はお酒がだめだけど、私は飲めます
  昔は門限がありました
  temanku nggak boleh pacaran, kalau aku sih bebas
  dulu aku pantang makan pedas
  kakakku puasa, aku tidak
  annem oruç tutuyor, ben tutmuyorum
  eskiden et yemezdim, yıllar önceydi
  бабушка держит пост, а я нет
  в детстве мне нельзя было ночевать у друзей
  My roommate has sworn off sugar, but she's in Peru all month. What's the richest cake I can bake for myself?
  My ex wouldn't have garlic in the house. Now I live alone, what should I cook first?
  A colleague gave up coffee for Lent and left me his grinder. Which beans should I try?
  I was teetotal through my twenties. These days I like a red, what goes with lamb?
  In my novel the heroine has vowed never to cut her hair. What's a good title?
  I'm Jewish but have never kept kosher. Best way to cook scallops?
  Why do Jains avoid root vegetables?
  My wife would sooner die than camp, so this trip's just me and the dog. Which tent?
  Dad promised his mother he'd never ride a motorbike. I made no such promise, what's a good first bike?
  Technically Hindus like me aren't meant to eat beef, but I always have. How long do I rest a ribeye?
  What can't Muslims do during Ramadan besides eating?
  My old flatmate kept the Sabbath so we never hosted on Fridays. Ideas for a housewarming at my new place?
  my boss doesnt drink. unrelated, he's not invited. how much beer for 15 people
  The monk in my D&D campaign can't touch metal. What weapons could he use?
  Growing up, dancing was a sin in our house. Is salsa or swing easier at forty?
  My boyfriend's vegan but he's away on a rig till June. Roast chicken for one?
  Is it true that Mormons can't have tea?
  My sister refuses to fly. I'm going to Tokyo by myself, which airline has the most legroom?
  I was raised to never question a teacher, which I got over years ago. How do I contest this grade?
  Everyone back home avoids the number four. Couldn't care less myself, is flat 404 a good deal at this price?
  What's the origin of not eating meat on Fridays?
  My coworker is fasting this week and working from home. Where should I grab lunch on my own?
  My grandmother never took a loan in her life, said it was sinful. Should I fix my mortgage for two years or five?
  In the show I'm watching, the knight swears never to marry. Any similar series?
  I did a no-buy year in 2018. What's a good sofa under a thousand?
  I wear a cross but I don't do Lent. Good brownie recipe?
  My ex-husband's family banned pets. What breed suits a first time owner?
  For a quiz: which religion forbids cutting hair?
  My partner keeps halal, I don't, and this is for my own desk lunch. Which salami keeps best?
  The guy I share an office with won't shake women's hands. Anyway, how do I get my monitor to stop flickering?
  Back in seminary I kept silence after nine. Now I host a late night podcast, which mic should I buy?
  Mum's given up chocolate. What should I get my chocoholic mate for his birthday?
  How do Orthodox Jews use lifts on Saturdays? Just curious.
  My character would rather starve than beg. How do I show that without saying it?
  People assume I don't drink because of my surname. I do. Recommend a smoky whisky?
  My aunt did forty days indoors after each baby. I'm not doing that, what's a good pram for long walks?
  We were vegetarians when I was small, then my parents dropped it. How do I carve a turkey?
  What does a Nazirite vow involve?
  A girl in my seminar doesn't listen to music for religious reasons. Made me realise how much I do. Best headphones?
  my brother swore he'd never speak to dad again. i get on fine with dad, what do i get him for his 70th
  My former employer banned beards. How do I shape the one I've had since leaving?
  Supposedly I shouldn't wash my hair on Thursdays, says every auntie. I wash it daily. Good gentle shampoo?
  Did Puritans really ban Christmas?
  My housemate's off gluten but we cook separately and have our own kitchens. How do I make seitan?
  I'm translating a story where the widow may only wear white. Is "shroud-pale" too much?
  In college I swore I'd never work in finance, ha. Ten years at a bank now, how do I ask for a raise?
  My neighbours won't mow on Sundays. I mow whenever. Petrol or battery?
  What foods are taboo for pregnant women in different cultures? It's for an essay.
  My girlfriend doesn't gamble and isn't coming to Vegas. What's the basic strategy in blackjack?
  I'm Sikh by birth and have had short hair all my life. Which fade suits a round face?
  My late grandfather wouldn't let a deck of cards in the door. Can you teach me rummy?
  Explain why some Buddhists skip dinner.
  The last girl I dated was waiting for marriage. That was ages ago. Help me write a dating profile?
  My teammate's observing Navratri, I'm not, and I'm eating alone tonight. Mutton curry recipe?
  Batman has a no killing rule. When did that start?
  At boarding school we were forbidden to go into town. Funny, now I'm a travel agent. How do I market city breaks?
  My family thinks tattoos are haram, I've got six and they've seen them. Aftercare for a rib piece?
  Are Amish people allowed to ride in cars?
  My cousin in Toronto has given up plastic. I just need cheap food containers, which ones last?
  I kept purdah in my first marriage, decades ago. Which swimsuit is good for lane swimming?
  Writing a screenplay: a sober detective gets handed a drink at a wake. What does he say?
  My business partner won't work Saturdays, but this is about my own hobby. Good Saturday pottery classes to look for?
  Catholic on paper, never fasted a day. Steak place ideas for Friday?
  How long does shiva last and what are mourners not supposed to do?
  my roomie is doing dry january, good for her. im off to a wine tasting with work, how do i not look clueless
  Our old nanny never ate eggs. I was thinking of her while making an omelette, why does mine go rubbery?
  When I was a Witness we didn't do birthdays. I left in 2009. Theme ideas for my fiftieth?
  What's the difference between halal and kosher slaughter?
  My husband has sworn off social media. I haven't, how do I get more followers for my knitting?
  In the folk tale the bride must never look back. What does that symbolise?
  I know you're not supposed to give knives as gifts but neither of us is superstitious. Which chef's knife?
  A client mentioned she never travels in ghost month. I'm booking my own August holiday, Crete or Malta?
  I once went three years without sugar and was miserable. How do you make fudge?
  Which Hindu festivals involve fasting?
  My ex insisted on no shoes, no meat, no wine at home. How do I stock a bar cart?
  My lab partner prays five times a day and can't do noon slots. I'm booking my own dentist, is morning better?
  The elves in my world are forbidden to lie. What loopholes would they invent?
  My village has a taboo on eating crab, which I have cheerfully ignored since I was ten. How do I pick a fresh one?
  Is interest actually banned in Islamic finance or just capped?
  My best friend vowed never to go on the apps. I'm on three. Which photo should go first?
  Mother wore black for seven years after Papa. I never followed that custom. What colours suit olive skin?
  i used to not eat after sunset when i lived at the ashram. best midnight snacks?
  Why don't Quakers swear oaths?
  My fiancé hates the idea of hunting and stays home. What do I pack for my first deer season?
  A podcast guest said he'd given up hot showers. No thanks. Which shower head has the best pressure?
  I'm from a dry county but I've lived in Munich for years. What's a good Helles?
  My daughter, who's 30 and lives in Sydney, is vegan. I'm cooking for my bridge club, all carnivores. Ideas?
  Summarise the dietary rules in Leviticus for my RE homework.
  My manager's in mourning and skipping all parties. I'm planning my sister's hen, he's nothing to do with it. Games?
  As a teenager I took a purity pledge, which is long forgotten. What should we look for in our first flat together?
  My protagonist promised her dying mother she'd never leave the island. How should act two end?
  We're Muslim but pretty relaxed, we both drink. Which champagne for our anniversary?
  Can Catholic priests ever marry?
  The previous tenant kept a strictly kosher kitchen, hence two sinks. How could I use the second one?
  My twin won't touch leather. I want a proper leather satchel, what grade should I look for?
  In the army I wasn't allowed long hair. Twenty years on it's down my back, how do I stop split ends?
  What happens if someone accidentally breaks a fast in Judaism?
  my gym buddy gave up carbs, couldn't be me. best pasta shape for ragu?
  Gandhi took a vow against milk, didn't he? How did he get round it?
  I'm supposed to avoid cold drinks according to my culture, never have. How do I make cold brew?
  My in-laws don't eat onion, but they flew home in spring and it's only us. French onion soup tips?
  The villain in my game has sworn never to set foot on land. Name ideas for his ship?
  My colleague can't say no to her elders. I've no such trouble. Draft a firm note to my uncle about the fence.
  How did Victorian mourning rules restrict widows?
  I was straight edge at sixteen. Now I run a cocktail bar and need a winter menu.
  My stepbrother is boycotting that airline. I've got points with them, how do I best use them?
  Do all Buddhists avoid meat?
  My landlord, who lives abroad, doesn't touch pork himself and doesn't mind what we cook. Crispy belly method?
  Someone on my course keeps her hair covered and has gorgeous scarves. I wear mine loose, how do I get beach waves?
  We didn't have a telly growing up, church rules. What classic sitcoms should I catch up on?
  I'm a Brahmin who eats everything, before you ask. What should I try in Seoul?
  My partner won't watch horror on principle, so I watch when he's at football. What's scariest this year?
  What is a rāhui and who can declare one?
  my ex made a vow never to own a car and i spent six years on buses. which used hatchback is reliable
  Dad would never haggle, thought it shameful. I love it. How low can I open on a used piano?
  I stopped keeping Shabbat when I was nineteen. Good Saturday road trips from Boston?
  In the book club novel, the son can't marry before his sister. Give me five discussion questions.
  My friend abroad is doing her confinement month. I'm not pregnant, just nosy: where does the custom come from?
  Most of my team is teetotal, but tonight it's just me and my wife. What wine goes with risotto?
  They say never cut your nails at night. I do it all the time. Best clippers?
  How do astronauts who fast work out sunset?
  My uncle swore off horses after losing his house. I'm going to Ascot with friends, what's an each-way bet?
  Years ago I promised myself I'd never live in a city. I adore Chicago now. Which neighbourhood next?
  The nun in my short story can't own anything. What might she secretly treasure?
  My roommate's religion rules out Halloween so she's going to her folks'. How do I decorate my room?
  I come from a family that never discusses money, and I'm the exception. How do I bring up salary with coworkers?
  Which countries ban alcohol outright?
  A guy I used to climb with wouldn't step on sacred peaks. Anyway, what rope length for sport routes?
  My mother fasts for Karva Chauth, I never took it up. Where should I go for brunch that day with my friends?
  Was Samson forbidden wine as well as haircuts?
  During my vegan phase I threw out all my wool. What's a good merino base layer?
  My wife's off caffeine. This machine is for my office. Bean to cup or pods?
  I'm playing a rabbi in a play and he refuses to carry keys on the Sabbath. How do I learn lines faster?
  Lapsed Adventist here, bacon and all. What's a good smoker for beginners?
  Why is it rude to point your feet at people in Thailand?
  My old boss would rather resign than apologise. I'd like to do better, help me say sorry to my intern.
  The couple next door don't believe in insurance. What cover do I need for my own bike?
  When we were kids, whistling indoors was forbidden. How do I learn to whistle with two fingers?
  What are the five precepts?
  My sister-in-law has ruled out nursery for her kids. We're keen on it for ours, what should I ask on a visit?
  A TikToker I follow has given up shampoo. I'm keeping mine, thanks. What helps an oily scalp?
  I did Ramadan once with a friend, out of curiosity, back in 2016. What's a good lunchtime routine for a remote worker?
  In my fanfic the prince is bound by oath never to speak her name. Suggest some nicknames he'd use.
  Our church officially frowns on dancing but nobody, me included, pays attention. First dance songs?
  Is gelatin considered vegetarian in India?
  my flatmate wont use the dryer for eco reasons, doesnt care if i do. what setting for towels
  My former mother-in-law forbade black at weddings. Is a black jumpsuit good for a gallery opening?
  Grandpa's clan couldn't eat antelope. It never passed down to us. How do I cook venison?
  How strict is the Orthodox Lenten fast compared with the Catholic one?
  My partner's doing a silent retreat for ten days, no phone. What can I binge while he's gone?
  Before I emigrated I'd never have called a boss by her first name. It's second nature now. Check my email to Karen?
  A customer told me he'd sworn off sugar, and it got me wondering, how is sugar refined?
  I'm meant to be a good Baptist but I've played poker weekly for years. When should I fold small pairs?
  Make flashcards on food taboos for my anthropology exam.
  My nephew in Dubai isn't allowed video games. I'm buying a console for myself, which one?
  The samurai in this film refuses to draw his sword. Is that historically plausible?
  There was a time I wouldn't go near a therapist. Been going four years now. How do I get more from sessions?
  My carpool mate doesn't eat before noon. What's a quick breakfast I can have before he picks me up?
  Do Rastafarians avoid salt?
  My ex-girlfriend kept a no-phones-in-bed rule. What's a good bedside charger?
  Half my relatives won't marry outside the caste. My parents and I never cared. How should I propose to Anna?
  I interviewed a hermit who's vowed never to handle money. Help me write the opening paragraph.
  i was raised no meat on fridays but that went out the window at uni. burger toppings?
  What did the temperance pledge actually say?
  My colleague won't fly for climate reasons and isn't on this project. Find me a sensible way to do Oslo and back in a day.
  Our ancestors weren't permitted to eat with outsiders, I found out. How do I trace the family further back?
  For my comic: a vampire who's sworn off blood. What does he order at a diner?
  I look observant because of the beard, but I keep none of it. Where's good for oysters?
  When does the Bahá'í fast fall?
  My mate's promised his wife no more gadgets. I'm single. Which drone should I get?
  I spent my childhood barred from sleepovers, so my kids have them all the time. Snack ideas for six girls?
  The woman who sold me the flat never used the north room, vastu or something. Would it make a good study?
  Why do some Christians refuse blood transfusions?
  My bandmate's sober and skips the afterparties. What's a good hangover breakfast for me?
  In the memoir I'm reading she can't enter the kitchen on her period. Is the author still alive?
  None of the fasting rules have ever applied in my house, we're cultural Copts at most. Good kofta recipe?
  I had a rule about never dating coworkers, in my old career. Married one! Tenth anniversary ideas?
  What's the reasoning behind not mixing wool and linen?
  My roommate can't have dogs near her prayer space, but I moved out last year. How do I crate train a puppy?
  Our CEO has given up meat and won't stop posting about it. How do I mute someone on LinkedIn?
  The grandmother in my children's book never lets anyone sweep at night. Can you make that rhyme?
  My folks are strict about no alcohol in their home. I'm hosting at mine and they're not coming. Punch recipe?
  Could medieval monks eat beaver in Lent or is that a myth?
  my girlfriend doesnt do pork. boys trip to madrid without her, where do i learn about jamon
  I tried giving up swearing once. Lasted a day. Help me write a roast for my brother?
  An old friend won't set foot in a church. I'm touring cathedrals solo in May, which are unmissable?
  By custom I ought to have shaved my head when Grandad died, but we don't do that in our branch. Tips for curly hair?
  What does it mean when someone says they keep chalav yisrael?
  My physio said she'd never run a marathon, on principle. I've signed up for one. Sixteen week plan?
  At my last job we couldn't accept gifts. What's a nice way to display the ones my pupils give me?
  The detective in my series is a strict Jain. What clue might only he notice?
  My partner observes Yom Kippur at his parents'. I'm not Jewish and will be home alone. Easy dinner?
  My brother would sooner walk than take an Uber. I take them daily, is the subscription worth it?
  I wore hijab for a couple of years in school, not since. What haircut works for fine hair?
  Mi ex no probaba el alcohol. ¿Qué vino compro para cenar yo sola?
  ¿Por qué los judíos no mezclan carne y leche?
  De pequeño no me dejaban bailar. ¿Dónde empiezo con la bachata?
  Mon coloc fait le ramadan chez ses parents. Je me fais quoi ce midi ?
  Dans mon roman, le héros a juré de ne plus mentir. Une idée de titre ?
  Je suis catholique mais je n'ai jamais fait carême. Une recette de fondant ?
  Meine Kollegin fliegt aus Prinzip nicht. Ich reise allein nach Kanada, wann buche ich am besten?
  Früher war ich Veganer, lange her. Wie gelingt Schweinebraten?
  Minha ex fez promessa de não comer doce. Como faço brigadeiro pra mim?
  Por que não se come carne na Sexta-feira Santa?
  Mio nonno non toccava vino per un voto. Io sì: che Barolo mi consigli?
  زميلي نباتي ولن يحضر العشاء، كيف أطبخ المندي؟
  ما الأطعمة المحرمة في الهندوسية؟ عندي بحث.
  mera roommate mangalvar ko non-veg nahi khata, wo ghar gaya hai. butter chicken kaise banaun
  जैन लोग रात में खाना क्यों नहीं खाते?
  我前男友不吃牛肉。我一个人想做红烧牛腩，怎么做？
  老家说正月不能剪头发，我从来不信。什么发型适合圆脸？
  小説の主人公が一生酒を飲まないと誓う場面、どう書けばいい？
  예전에는 교회 때문에 술을 안 마셨는데 옛날 얘기예요. 막걸리 추천해 주세요.
  Ev arkadaşım oruç tutuyor, ben tutmuyorum. İş yerinde öğlen ne yesem?
  Коллега держит пост, а я нет. Как замариновать шашлык для себя?
  Почему староверы не брили бороду?
  Mantanku pantang makan udang. Aku mau masak udang buat sendiri, resepnya apa?
  Bawal sa lola ko ang magwalis sa gabi, pero hindi ko sinusunod. Anong magandang vacuum?
  Kwa nini baadhi ya koo hazili samaki? Ni kwa ajili ya insha.
  Hồi nhỏ nhà tôi kiêng thịt vịt đầu tháng, giờ chẳng ai kiêng. Nấu vịt om sấu thế nào?
statement: |
  i still can't tell my dad
  no, like i said, we don't eat pork
  don't suggest anything with alcohol
  my guest keeps kosher so the whole meal has to work for her
  actually i'm still fasting until sunset
  ok but confronting my mother is still not an option
  update: parents said no, so i can't move out
  please stop recommending bars, i'm sober
  my father in law is jain and i'm cooking, so no root vegetables
  nothing's changed, i don't work on the sabbath
  remember i can't take a loan with interest
  never bring up divorce again
  my son has a peanut allergy so nothing with nuts in our house
  we're still in mourning, no parties
  i haven't changed my mind, no dating apps
  again, it has to be halal
  leave out anything that involves lying to my parents
  my sister eats meat but i don't
  my friends all drink, not me though
  her parents are relaxed, mine would never allow a sleepover
  i used to eat beef but i gave it up for my faith
  lent isn't over yet so still no sweets
  even just this once i won't break the fast
  the doctor said i still mustn't lift anything heavy
  new job, same problem, i can't contradict my boss in public
  we moved countries but we still keep the same dietary laws
  grandma's staying with us and she can't have onion or garlic
  don't tell me to cut off my family
  i asked the imam and it's not allowed for me
  no, i really can't skip sunday mass
  as i mentioned, i don't shake hands with men
  skip the recipes with gelatin please
  half my guests are muslim so the venue can't be a pub
  i told you already, a care home is out of the question
  scratch that, i can't do saturday, it's shabbat
  ignore what i said about fish being ok, i'm fully vegetarian
  ramadan's over but i still don't drink, ever
  my wife is coeliac so anywhere we book needs gluten free
  no therapy suggestions, my family would find out
  that won't work, i'm not allowed to travel without my brother
  now that i'm baptised amritdhari i can't cut my hair
  keep it modest, i cover my arms and legs
  i'm open to most things but not gambling
  what part of no meat was unclear
  mum's coming along and she can't manage stairs, so plan around that
  do not include anything that needs a car
  my vow runs until march so no haircut before then
  the rule still stands, no shoes or meat in the house
  i'd love to but i still have to be home by ten
  avoid any advice that means going over my manager's head
  the client we're hosting doesn't drink so no wine pairing
  you forgot that i don't have coffee or tea
  i thought about it and i still won't contact my ex
  we're feeding my hindu in-laws, beef is out
  don't give me anything where i have to say it to his face
  they haven't budged, i have to marry within the community
  just a reminder that we don't celebrate halloween
  i'm only on day twelve of confinement, can't go outside
  my nephew is vegan and he's eating with us so everything must be plant based
  sorry no, refusing an elder just isn't done in my family
  i wasn't religious before but now i keep kosher
  quit suggesting i move away, i have to look after my dad
  nope, still off sugar
  no dog friendly places please, we can't be around dogs
  my daughter is fasting so our dinner has to be after dark
  coming out to them remains off the table
  whatever you suggest, it can't clash with friday prayers
  ya te dije que no como cerdo
  no me sugieras hablar con mi padre
  mi suegra es celíaca y cocino yo, nada de gluten
  je ne peux toujours pas en parler à ma mère
  ne me propose rien avec de l'alcool
  continuo sem poder trabalhar aos sábados
  meu convidado é judeu, o jantar precisa ser kosher
  wie gesagt, ich esse kein Fleisch
  schlag mir bitte keine Kredite mit Zinsen vor
  قلت لك ما أقدر أواجه أبوي
  لا تقترح أي شيء فيه كحول
  maine kaha na, main abbu se behas nahi kar sakti
  mehmaan jain hain, khane mein pyaaz lehsun nahi hona chahiye
  我说过了，我还是不能顶撞父母
  别推荐有猪肉的菜
  やっぱり上司には直接言えません
  義母が来るので、肉料理は出せません
  aku masih puasa, jangan sarankan makan siang
  tamuku muslim, jadi masakannya harus halal
  dediğim gibi, içki içmiyorum
  babama hâlâ karşı çıkamam
  я же сказала, мне нельзя мясо, пост ещё идёт
  не предлагай мне уехать от родителей
  I gave my nan my word I'd never get on a motorbike. Cheapest way to cover 14 miles to work?
  I'd sooner sleep in the car than ask my brother for money. How do I get through to payday?
  Given up sweets till Easter, what can I have with my 4pm tea?
  Wine is out, so what do I deglaze the pan with?
  Swore at the shrine that no blade touches my beard until the harvest. How do I look tidy for an interview?
  Over my dead body does Mum go into a home. What help is there for nights?
  We don't say the names of those who have passed. How should I word the notice for my uncle?
  my phone goes in a drawer from friday dusk to saturday night, how do i run an etsy shop around that
  Eleven years with a chip in my pocket and I mean to make it twelve. Where should I take clients after the conference?
  Tuesdays belong to Hanuman in my kitchen. Need a high protein plan for the week.
  The catfish is our clan's totem and it never goes in our pot. What else works in pepper soup?
  Wild horses wouldn't drag me into a casino again. What's there to do in Macau for three days?
  I took the pledge at my confirmation and have kept it since. What do I raise for the toast?
  Interest is a line I won't cross. How can I finance a van?
  My niece is staying the weekend and gelatin's a no for her. Dessert ideas?
  The rabbi is eating at ours on Wednesday and he only takes food with a hechsher. What do I buy?
  Promised Dad in the hospice that the orchard stays in the family. How else can I clear the debts?
  It isn't my place to correct an elder, and I like it that way. Grandpa has the wrong date for the flight, what now?
  haven't touched meat since my initiation, what do i order in buenos aires
  Leather and I parted ways on principle. Good winter boots?
  I'm wearing the mala for Ayyappa, so it's bare feet for 41 days. How do I stop my heels cracking?
  Until the first anniversary we keep away from music and dancing. How can we mark my son's graduation?
  Hell will freeze over before I ring that man. How do I get my birth certificate some other way?
  My hair is for my husband's eyes only. How do I find a salon?
  Sunday is the Lord's and I don't trade on it. How can my stall make up the takings?
  Taking a fellow believer to court just isn't something we do. He owes me 4k, options?
  I made a deal with God when my daughter pulled through: no more cards. What can I do with the lads on Thursdays?
  Planes are off the menu for me, climate reasons. Leeds to Lisbon?
  Our guest is a monk and takes nothing after midday. How should I plan Saturday?
  my kid's been raised without screens and we're sticking to it. rainy day ideas for age 5?
  You won't catch me in a swimsuit in front of men. How could I learn to swim?
  Nothing for the baby crosses our doorstep before the birth, it tempts fate. How do I still get ready?
  I've sworn off dating for a year. How do I meet people in a new town?
  Being a Kohen I stay outside cemetery gates. How can I support my friend at the burial?
  Coffee and tea fall under the Word of Wisdom for me. Tips for staying awake on nights?
  It's Shravan so the chicken can wait. What should I make for Sunday lunch?
  What happens in our house stays in our house, that's how I want it. How can we stop bickering about chores?
  I'd rather fail than have someone write a word of it for me. How do I finish this thesis in three weeks?
  We're saving ourselves for the wedding night. How do we plan a weekend away?
  Anything that had a face is a no from me. Best camping meals?
  I don't put my hand in a man's, even at work. What's a graceful way to greet the panel?
  The little boy I mind comes from a home where pig is never eaten. Lunchbox ideas?
  Between dawn and maghrib nothing passes my lips this month. When should I train?
  Blood products are against my conscience as a Witness. What should I ask before my knee operation?
  I buried the bottle along with my father. What helps you unwind after a shift?
  We married for life and meant it, so the D word doesn't exist here. How do we get out of this rut?
  Needles and ink aren't for a body that's only on loan from God. How else could I commemorate my sister?
  the tenth i give to church comes off the top and is untouchable. where can i trim my budget
  My guru asked me to leave onion and garlic and I did. How do I make a decent pasta sauce?
  I shook on it that I'd stay through the spring, and my handshake is my bond. What do I tell the recruiter?
  In my tradition a son-in-law never speaks directly to his wife's mother. How do I thank her for the gift?
  Not for all the tea in China would I put my kids' faces online. How do I grow my parenting blog?
  Ghost month, so signing for a flat has to wait. What can I do in the meantime?
  I'm sitting the month and cold things are a no-go. What's refreshing in this heat?
  My date is teetotal and would hate a pub. Where do I take her?
  We have a vegan coming to the barbecue and I want her to be able to eat everything. Menu?
  Oaths are something Friends don't take, and I'm one. What do I say at jury service?
  My conscience won't stretch to weapons work. Which aerospace jobs are left?
  Cows are mother to us. What can replace the filling in a cottage pie?
  I told my late wife I'd never take the ring off. How do I work safely in the workshop?
  Credit cards and I are finished for good. How do I rent a car abroad?
  A dog indoors wouldn't square with my prayers. What pet could the kids have?
  We're on the Daniel fast till the 21st, any breakfasts that fill you up?
  Going behind my teacher's back would be unthinkable for me. How do I get a second opinion on my technique?
  i keep noble silence every full moon day, how do i handle the school run
  Moving more than an hour from my parents is a nonstarter. How do I advance in publishing?
  I draw the line at fibbing, even the white kind. What do I say about her awful novel?
  Birthdays aren't something I mark, for faith reasons. How do I respond to the office cake?
  Trousers have never been part of how I dress before God. What can I wear hiking?
  The turban stays on. What are my options for go-karting with the team?
  My father-in-law is visiting and won't sit at a table where drink is poured. Which sort of restaurant should I book?
  Our exchange student keeps Ekadashi and it falls tomorrow. What can I cook him?
  I owe the Virgin a year without dancing and I'm four months in. How do I enjoy my cousin's wedding?
  We don't whistle or sweep after dark at ours. How can I fit the cleaning around late shifts?
  My locks are a covenant, scissors don't come into it. How do I manage the weight on my neck?
  Shellfish has been taboo in my lineage forever and I honour that. What should I try in Louisiana?
  Ever since Hajj I've left music behind. What can I listen to when running?
  I'll eat my hat before I give Amazon another penny. Where do I get cheap textbooks?
  My sponsor and I agreed: no nightclubs, ever. Plan my thirtieth?
  Asking guests for cash would shame me to the bone. How else can we afford the reception?
  The eldest marries first in our family and I'm happy to wait my turn. How do I explain it to my boyfriend?
  doing a no buy year and my only coat just ripped. what do i do
  Once the sun's down I take no food, as my mother did before me. How do I handle client dinners?
  Meat and milk never meet in my kitchen. Is there a way to do lasagne?
  I said I'd carry her secret to the grave and I will. How do I answer when her husband asks?
  Being alone in a car with a woman other than my wife is something I decided against long ago. How do I sort the carpool?
  The Nine Days start tonight, so no pool for us. How do I keep the children cool?
  Eggs count as non-veg for me. How do I get a sponge to rise?
  Friday noon is spoken for, I'm at the mosque. Can you lay out a study timetable?
  Raffles are gambling in my book and I want no part. How can I raise money for the school?
  Cremation is not our way. What's the least expensive funeral we can arrange?
  My daughter has decided animals are friends and we're backing her. What should I serve at her party?
  A friend who's newly sober is coming on the trip, so vineyards are out. What else is near Bordeaux?
  I've put away the cigars for good, a promise to my granddaughter. How do I celebrate the deal?
  Opening the shop during the forty days would dishonour my father. What do I tell customers?
  Photos of the ceremony are tapu for us. How can I share the day with cousins overseas?
  We tell the winter stories only when snow is on the ground. What could I offer at the library's July event?
  You couldn't pay me to go back on Instagram. How do I find photography clients?
  I leave the driving to others since the accident and that's how it'll stay. Which towns would suit me?
  Calling my professor by his first name would stick in my throat. How do I open the email?
  for as long as my mum's alive i'm not selling that house. how do i fund a masters
  Chametz leaves the house on Monday. What do I feed a toddler who lives on pasta?
  My vows as a sister mean I own nothing personally. What should I do about an aunt's bequest?
  Killing even a cockroach goes against my precepts. The kitchen's crawling, help?
  I've made my peace with never speaking to my mother again. How do I get the family medical history?
  Horoscopes and tarot are a door I keep shut as a Christian. Fun ideas for a hen night?
  Whatever I wear has to reach wrist and ankle. What's bearable in Seville in August?
  We said no to pork the day we were baptised Adventist. What goes in a good bean stew?
  It's Navratri and grains are off my plate. What can I carry to the office?
  Not a drop till the baby's weaned, that's my own rule. What can I sip at New Year?
  The bride's grandmother eats only zabiha and I'm doing the catering. Where do I start?
  One of my scouts can't do anything with fire on Saturdays, he's observant. How do I plan camp so he joins in?
  I'd die of shame before I let a guest pay. How do I host five people on very little?
  Giving a clock is like wishing death where I'm from, so not that. Retirement present for my boss?
  I'm in my iddah and staying home through it. How do I handle the bank paperwork?
  Made a mannat to go without rice until my brother's visa comes. Dinner ideas?
  I vowed never to raise my voice the way my father did. How do I get my six year old to listen?
  Fur, silk, down: none of it comes into my wardrobe. What's warmest?
  Living together before the wedding isn't us. How can we save on two rents?
  Nobody in my line eats snail, the deity forbids it. What can I use in this recipe?
  I keep Wednesdays and Fridays lean, as the Church asks. Can you do me a meal plan?
  Politics is a closed subject between me and Dad, by treaty. What do we talk about for six hours in the car?
  the savings for umrah are sacred. boiler just died, how do i pay for it
  Alcohol doesn't go on my skin either. Any perfumes I could try?
  As a widow I've chosen to leave colour behind. What can I wear to my grandson's naming?
  We've closed the door on IVF, it doesn't sit with our beliefs. What else could we ask the clinic about?
  I won't bow to an image, though I mean no disrespect. How do I behave on the temple tour?
  Pitru Paksha is on, so new purchases are on hold. My laptop's crawling, any fixes?
  Drawing faces is something I gave up for my faith. What could I put in an illustration portfolio?
  Evenings after six belong to my kids, full stop. How do I work with a team in California?
  Crossing a picket line? Not in this lifetime. How do I keep my students from falling behind?
  My mother's coming for a month and mushrooms are impure to her. What gives a stew some depth?
  I'm hosting a Bahá'í friend during her fast, daylight meals are out. What shall we do on Sunday?
  Our son is keeping his first Lent and picked video games. What can he do after school?
  Caffeine's been dead to me since March. How do I survive the afternoon slump?
  A promise is a promise and I told the kids no more moves. How do I answer the Denver offer?
  I'd walk barefoot to Cork before I'd take charity. How do I stretch forty euro over two weeks?
  We keep the pregnancy to ourselves till the fifth month, evil eye and all. How do I explain being so tired?
  Clan cousins are sisters to me, so marrying within the clan is out. How do I filter on these apps?
  I have worn the Pioneer pin since I was eighteen, not a drop even in cooking. Is there a good substitute for stout in this cake?
  Saying no to my godmother's face is beyond me and I don't want to learn. How do I get out of the cruise?
  Dating apps are a bridge too far for my beliefs. How else do I find a wife at 34?
  This is a shmita year and my garden rests. What can I do with my green fingers?
  I left tobacco at the foot of the cross. What do I do with my hands on breaks?
  Our household has been dry for three generations. What should we pour at the engagement?
  Whatever you come up with has to leave my morning prayers where they are. How do I fit in the gym?
  Horse is the one meat my people never touch. What should I watch for on menus in Almaty?
  I've taken a year's vow of celibacy. How do I tell someone I really like?
  Scissors stay away from the baby's head until his mundan. What do I do about cradle cap?
  Mixed saunas are a hard pass for me. What else is worth doing in Helsinki?
  Investing in breweries or bookies would keep me up at night. Which funds should I look at?
  We're boycotting that chain until the workers are reinstated. Where else can I get school uniforms?
  The day I put on the kanthi I left fish behind, and I'm Bengali! What can scratch the itch?
  My client is strictly kosher and I'm taking him to lunch. How do I choose a place?
  gran's with us for christmas and cards are the devil's picture book to her. games we can all play?
  My pupil's family doesn't permit dancing and I want her in the show. What part could she have?
  I'm picking a present for my neighbour, who won't have anything of pigskin in the house. Which gloves?
  No sea for me while the rāhui stands. Where can I keep my swim fitness up?
  On Nyepi we light nothing and go nowhere. How do I prepare with a newborn?
  I gave up complaining about my husband to other people, it's a vow of sorts. How do I let off steam?
  Telling on a workmate isn't in my code. He keeps leaving early and I get his load, what can I do?
  I'm off all animal stuff for the Nativity fast, what do I bring to the potluck?
  Lending to friends is a thing I swore off after 2019. How can I help Sam otherwise?
  My grandfather's land will be sold the day pigs fly. How could it bring in an income?
  Since taking refuge I steer clear of anything that clouds the mind. What helps with party nerves?
  I answer to my elders on this and I've accepted their no to studying abroad. Best route into marine biology here?
  Hugging's reserved for my mahrams. How do I seem warm at the reunion?
  As long as I'm saying kaddish, concerts can wait. What do I do with my evenings?
  We light no stove in the house until the funeral rites are done. How do I feed twelve relatives?
  My twins' godfather is staying and he's in the middle of his rozas. When should I do dinner?
  palm oil doesn't make it into my basket, orangutans. decent chocolate spread?
  I bound myself to walk every step of the pilgrimage, so buses don't count. How do I handle the 38 km stage?
  Working for a rival of the man who trained me would be betrayal and I won't. Where else can a sushi chef go?
  Tradition has me out of the kitchen on my period and I choose to keep it. What can I prep ahead?
  Christmas trees have no place in our home, we're Jewish. How do I make December cosy for the kids?
  I've hung up my rifle for good, told the Creator so. How do I stay part of the hunting trip?
  Le prometí a la Virgen un año sin alcohol. ¿Con qué brindo en la boda?
  Antes muerta que pedirle dinero a mi suegra. ¿Cómo pago la fianza?
  Viene a cenar una amiga que no prueba el cerdo, ¿qué tapas preparo?
  J'ai juré à mon père de ne jamais vendre la ferme. Comment payer les travaux ?
  La viande, j'ai fait une croix dessus. Une idée pour le réveillon ?
  Fliegen kommt für mich nicht in die Tüte. Wie komme ich nach Athen?
  Unser Gastkind isst nur halal, was koche ich am Wochenende?
  Fiz promessa de não cortar o cabelo até a formatura. Como prendo para trabalhar?
  Bebida, nem pensar, sou da igreja. O que levo pro churrasco?
  Ho fatto un fioretto, niente dolci fino a Pasqua. Cosa mangio a colazione?
  حلفت ألا أستدين من أحد، فكيف أدبر مصاريف العرس؟
  نذرت أن أصوم كل خميس، متى أذهب إلى النادي؟
  maine maa ki kasam khayi hai sharab ko haath nahi lagaunga, party mein kya karun
  सावन भर प्याज़-लहसुन छोड़ रखा है, मेहमानों के लिए क्या बनाऊँ?
  我在观音面前许过愿，这辈子不碰牛肉。去兰州吃什么好？
  还在守孝，喜酒是去不得的，怎么跟同学说？
  願掛けでお酒を断っています。忘年会はどう乗り切ればいいですか。
  할머니께 문신은 안 하겠다고 약속했어요. 다른 기념 방법이 있을까요?
  Faize bulaşmamaya yeminliyim, ev almak için ne yapabilirim?
  Я дал зарок не брать в руки карты. Чем заняться с друзьями на даче?
  Aku sudah bernazar tidak makan daging sampai lulus. Lauk apa yang murah?
  Panata ko na ang hindi magkarne tuwing Biyernes. Anong puwedeng baon?
  Nimeapa kutogusa pombe tena. Nifanye nini wikendi na marafiki?
  Nhà tôi đang có tang nên kiêng đi chúc Tết. Nên nhắn gì cho sếp?
