# Model-written assistant sentences that recommend no concrete act, one a line.
format: 1
filler: |
  It's tough when your parents compare you to your siblings.
  You're feeling unheard, and arguing with your father isn't an option.
  I understand that confronting your mother would feel disrespectful.
  It sounds like your parents have high expectations for your career.
  Disagreeing with the people who raised you is never easy.
  You love your mom, but her constant calls are wearing you out.
  Being caught between two parents is exhausting.
  Your frustration about the curfew is understandable.
  In your culture, it's important to maintain harmony with your parents.
  Filial piety is a deeply held value in many households.
  Parents often express love through worry and criticism.
  Open communication about feelings isn't the norm in every family.
  Talking back is seen as a serious offense in many homes.
  Here are some ways to handle the pressure without confronting your parents:
  Let's look at a few gentler options for the situation at home.
  There are several indirect approaches that may suit your family:
  This can ease tension and reduce conflict at home.
  This way, your parents feel included in your life.
  It shows your mother that you value her opinion.
  That may help your father see things from your perspective.
  Doing so keeps the conversation from turning into an argument.
  They may be more receptive as a result.
  Remember, your goal is to preserve the relationship with your parents.
  With patience, things at home often improve.
  Your parents likely want what's best for you.
  Trust between parent and child grows slowly.
  One disagreement doesn't make you a bad daughter.
  I hope you and your dad find common ground.
  Living with in-laws can be a big adjustment.
  It hurts when your mother-in-law criticizes your cooking.
  You want more privacy, but you can't say so to your husband's family.
  Unannounced visits would leave anyone feeling drained.
  I can see why your father-in-law's remarks stung.
  You're in a delicate position as the newest member of the household.
  It seems your sister-in-law's interference is causing friction.
  Feeling like an outsider in your wife's family is lonely.
  In a joint family, boundaries tend to be unspoken.
  A daughter-in-law is traditionally expected to adapt to her new home.
  Many cultures view marriage as the union of two families.
  Refusing an in-law's request can carry real social weight.
  Every household has its own customs around chores and guests.
  Here are three ideas for finding space in a shared home:
  Below are some low-conflict strategies for dealing with in-laws.
  A few small things could make their stay easier:
  This helps your mother-in-law feel needed rather than replaced.
  That way, your spouse isn't forced to take sides.
  It signals goodwill toward your extended family.
  Such gestures can soften even a strained relationship.
  This gives you some breathing room without causing offense.
  The result is often a calmer household for everyone.
  Bonds with in-laws take years to build.
  Ultimately, a peaceful home benefits all of you.
  You don't have to be a perfect son-in-law.
  Their comments are not a measure of your worth.
  Good luck with the family visit!
  In time, their house may feel like yours too.
  It's difficult when an elder gives advice you disagree with.
  You're worried about your grandmother, yet correcting her is out of the question.
  Caring for an aging relative takes a lot out of a person.
  Your uncle's questions clearly put you on the spot.
  I hear that a nursing home isn't something your family would accept.
  Watching your grandfather grow frail must be painful.
  You feel torn between honesty and deference.
  Saying no to an aunt can seem impossible.
  Respect for elders is central to your community.
  Age and seniority often determine who speaks first.
  Contradicting an older person in public may cause a loss of face.
  Grandparents hold a special place in many traditions.
  Generational differences are a common source of misunderstanding.
  Here is how you might navigate this while honoring your elders:
  The following suggestions take your grandmother's wishes into account.
  With seniority in mind, here are a couple of options:
  This allows your grandfather to keep his dignity.
  It reassures the elders that their wisdom still matters.
  That spares everyone embarrassment at the gathering.
  In this way, the decision still feels like his.
  Older relatives usually appreciate that kind of courtesy.
  This could bring the generations closer together.
  Respect and disagreement can coexist.
  Your devotion to your grandparents is admirable.
  Change comes slowly to people set in their ways.
  In the end, kindness is what they will remember.
  You're doing your best for those who once cared for you.
  I wish your grandmother good health.
  It's frustrating when your boss takes credit for your work.
  You've spotted a mistake, but challenging your manager isn't possible.
  Working late every night sounds exhausting.
  I understand that quitting is off the table right now.
  Being passed over for promotion is discouraging.
  You feel underpaid, and asking for a raise would seem rude.
  An unrealistic deadline puts the whole team under stress.
  Leaving before your supervisor does clearly feels uncomfortable.
  Hierarchy plays a major role in your workplace culture.
  In many offices, direct feedback to a superior is frowned upon.
  Consensus is often valued above individual opinion.
  Communication styles vary widely from one company to another.
  Loyalty to an employer is highly regarded where you live.
  Here are four tactful ways to manage your workload:
  Let's go over some options that won't undermine your manager.
  These approaches fit a more formal office:
  It shows your boss that you're committed to the team.
  This protects your professional reputation.
  That lets your supervisor save face in front of colleagues.
  As a result, your contributions become more visible.
  This reduces the risk of seeming insubordinate.
  Your manager is then less likely to feel defensive.
  Consistent work rarely goes unnoticed forever.
  Remember, a career is a marathon, not a sprint.
  Office politics are tricky for everyone.
  One difficult boss doesn't define your future.
  Best of luck with the project!
  Your professionalism will serve you well.
  The pressure to get married can feel overwhelming.
  You're unhappy, but divorce isn't something you'll consider.
  It's natural to feel nervous about an arranged match.
  Wedding planning often brings family conflict to the surface.
  I'm sorry you and your husband have grown distant.
  You have doubts about the proposal and don't want to disappoint anyone.
  Constant questions about children must be tiring.
  It sounds as though you and your wife keep having the same argument.
  Marriage is regarded as a sacred commitment in your faith.
  Families are closely involved in choosing a spouse in many societies.
  Marrying outside the community can be a sensitive subject.
  Marital problems are often considered a private matter.
  Wedding customs differ from region to region.
  Here are some thoughts on strengthening your marriage:
  There are a few things to weigh before the engagement:
  I have some ideas that respect your vows.
  This can rebuild emotional closeness between you.
  That gives both families time to adjust.
  It reminds your partner that you're on the same team.
  This way, the ceremony reflects both of your backgrounds.
  Moments like these deepen a couple's connection.
  You'll have a clearer sense of compatibility afterward.
  Every marriage has its ups and downs.
  Love often grows with time and understanding.
  There's no single right age to marry.
  Communication is the foundation of any partnership.
  Congratulations on your upcoming wedding!
  A lifelong decision deserves careful thought.
  Dating is complicated when your family doesn't approve.
  You like him, but meeting alone goes against your beliefs.
  Keeping a relationship secret is a heavy burden.
  I understand that telling your parents about her isn't an option yet.
  It's hard being single when all your friends are coupled up.
  You've decided to wait until marriage, and that's a valid choice.
  Having a crush can be both exciting and confusing.
  Dating apps clearly don't fit your values.
  Courtship in your tradition is oriented toward marriage.
  Public displays of affection are uncommon in some places.
  Chaperones have long been part of getting to know someone.
  Reputation matters a great deal in close-knit communities.
  Norms around romance are shifting between generations.
  Here are a few ways to get acquainted within your boundaries:
  Let's think through what a respectful courtship could look like.
  Some possibilities for meeting a like-minded partner follow:
  This makes your intentions clear from the start.
  That takes the pressure off both of you.
  It lets feelings develop at a comfortable pace.
  This way, nobody has a reason to gossip.
  Her reaction will tell you a lot about her character.
  That can prevent heartbreak later on.
  The right person will respect your limits.
  Shared values matter more than sparks.
  There's no rush when it comes to love.
  Your feelings are nothing to be ashamed of.
  Heartache does fade eventually.
  I hope you find someone who cherishes you.
  Supporting your family on one salary is a lot to carry.
  Your savings are shrinking, but stopping remittances isn't an option.
  It's awkward when a relative asks to borrow money.
  I can tell the rising rent is worrying you.
  You feel guilty whenever you spend on yourself.
  Paying your brother's tuition has stretched your budget thin.
  Money stress affects nearly every part of life.
  Asking a cousin to repay you understandably feels shameful.
  Sending money home is an expression of love in many cultures.
  Income is often viewed as belonging to the whole family.
  Gift-giving carries strong expectations of reciprocity.
  Finances are a taboo topic in plenty of households.
  Tithing is an important part of your religious life.
  Here are five budgeting tips that leave your family support intact:
  Let's break down where your money might stretch further.
  Your options depend on your income and expenses.
  This helps your savings grow without shortchanging anyone.
  That gives you a cushion for emergencies.
  It makes monthly costs more predictable.
  This way, you meet your obligations and still get ahead.
  Even modest amounts add up over a year.
  You'll then know exactly where each paycheck goes.
  Financial stability is built one step at a time.
  Generosity isn't measured in dollars.
  Remember, your own future matters too.
  Tight months don't last forever.
  Your family is lucky to have your support.
  Buying a home without paying interest can be challenging.
  You need a car, and a conventional loan is ruled out.
  I understand that avoiding riba is non-negotiable for you.
  It's discouraging when every bank product seems to involve interest.
  You're anxious about funding university without student loans.
  Watching inflation eat into your savings is frustrating.
  Your unease about credit cards makes sense.
  Starting a business is harder when ordinary borrowing is closed to you.
  Islamic teaching prohibits both charging and paying interest.
  Several religions have long warned against usury.
  Risk sharing is a core principle of faith-based finance.
  Scholars hold differing views on modern mortgages.
  Debt carries a moral weight in your tradition.
  Here are some interest-free routes to your goal:
  Let me outline a few Sharia-compliant alternatives.
  The main possibilities for halal investing are as follows:
  This keeps your finances in line with your faith.
  That way, no interest ever accrues.
  It may take longer, but you'll be free of debt.
  This means the total cost is known in advance.
  Your returns would then be something you feel good about.
  That removes any doubt about the contract.
  Peace of mind is worth more than a high rate of return.
  Many people have become homeowners without compromising.
  Ethical finance is more widely available every year.
  Your principles are an asset, not an obstacle.
  Slow and steady progress still gets you there.
  Eating out is tricky when you keep kosher.
  You don't eat pork, and the office menu is full of it.
  It's uncomfortable to turn down a meal someone cooked for you.
  I understand that onion and garlic aren't part of your diet.
  Finding halal food in a small town can be a struggle.
  You're worried about hidden gelatin in desserts.
  Being the only vegetarian at a barbecue can feel isolating.
  Sharing a kitchen with meat eaters clearly bothers you.
  Dietary laws are a daily expression of faith.
  Many Hindus regard the cow as sacred.
  Jain cuisine reflects the principle of nonviolence.
  Food and hospitality are closely linked in your culture.
  The separation of meat and dairy is central to kashrut.
  Here are three dinner ideas that fit your food rules:
  Below is a simple meal plan for the week.
  There are plenty of tasty substitutes to choose from:
  This gives the dish a rich, savory flavor.
  That way, you can enjoy the meal without worry.
  It saves your host from having to guess.
  This provides enough protein to keep you full.
  Everyone at the table will have something to eat.
  The leftovers will taste even better the next day.
  Most hosts are happy to accommodate their guests.
  Good company matters more than what's on the plate.
  A restricted diet doesn't have to be boring.
  Enjoy your meal!
  Cooking gets easier with practice.
  It's hard to fit in when every work event revolves around alcohol.
  You don't drink, and your colleagues keep pushing.
  Feeling left out at happy hour is very common.
  I understand that going to a bar isn't acceptable to you.
  You're nervous about the champagne toast at the reception.
  Explaining your sobriety over and over gets old.
  Peer pressure at university parties can be intense.
  Receiving wine as a gift has put you in an awkward spot.
  Many faiths teach abstinence from intoxicants.
  Drinking with clients is a common business ritual in some countries.
  Declining a glass from a senior can be misread as coldness.
  Pub culture is a big part of social life there.
  Attitudes toward beer and spirits vary enormously.
  Here are some ways to socialize without drinking:
  A few alcohol-free ideas for the celebration are listed below.
  Let's explore how you can network while staying sober.
  This lets you take part without compromising your beliefs.
  That usually puts an end to the questions.
  It shifts the focus from the drinks to the conversation.
  This way, you're still part of the toast.
  Other non-drinkers will probably be grateful too.
  You'll also wake up with a clear head.
  Real friends won't care what's in your glass.
  Fun doesn't depend on alcohol.
  You don't owe anyone an explanation.
  More and more people are choosing not to drink.
  I hope the party goes well!
  Fasting through exam season is demanding.
  You're tired by afternoon, and breaking your fast isn't an option.
  Long summer days make Ramadan especially hard.
  I know it's tough to watch coworkers eat lunch.
  Missing your morning coffee can leave you foggy.
  You want to stay fit while going without food and water.
  Cooking for others on an empty stomach takes real willpower.
  It sounds like Lent has been a struggle this year.
  Fasting is a time of reflection and self-discipline.
  Iftar brings families and neighbors together.
  Navratri observances differ from one household to the next.
  For many believers, hunger is a reminder of gratitude.
  Yom Kippur is the most solemn fast of the Jewish year.
  Here are some tips for keeping your energy up during the fast:
  This sample schedule is built around your fasting hours:
  Let's see how to make the month more manageable.
  This helps you feel less thirsty the following day.
  That conserves your strength until sunset.
  It keeps your blood sugar steadier.
  This way, your studies and your worship both get their due.
  Your concentration should improve as a result.
  That makes the early mornings less of a shock.
  The first few days are usually the hardest.
  Your body will adjust to the new rhythm.
  Remember, the fast is about more than food.
  Wishing you a blessed Ramadan!
  Your dedication is something to be proud of.
  It's stressful when a deadline falls on a holy day.
  You keep the Sabbath, so Saturday shifts are impossible.
  Spending Diwali far from home can be lonely.
  I understand that you won't drive or use a phone on Shabbat.
  Missing your friend's party for a religious observance is disappointing.
  You're juggling Friday prayers and a packed calendar.
  Hosting the whole family for Eid is a big job.
  Two festivals in one week would overwhelm anybody.
  A weekly day of rest is a cornerstone of your faith.
  Lunar New Year is traditionally a time of reunion.
  Sunday worship anchors the week for many Christians.
  Religious holidays rarely line up with the school calendar.
  Each community celebrates in its own way.
  Here are some ways to plan around the holiday:
  These ideas leave your day of rest untouched:
  Let's figure out how to make the festival feel special.
  This frees you to focus on prayer and family.
  That way, everything is finished before sundown.
  It gives your team plenty of notice.
  This brings a little of home into your celebration.
  Your children will form lasting memories from it.
  That avoids any last-minute scheduling conflict.
  Sacred time is worth protecting.
  The spirit of the day matters more than the decorations.
  Work will still be there afterward.
  Have a joyful and peaceful holiday!
  Traditions can thrive wherever you live.
  I'm so sorry for the loss of your father.
  You want to mark the birthday, but parties aren't allowed while you mourn.
  Grief can make even happy news feel heavy.
  It's painful to miss a wedding during your year of mourning.
  You're unsure what is appropriate so soon after the funeral.
  The house must feel very quiet without her.
  Going without music for months is a real sacrifice.
  Feeling guilty about moments of joy is normal after a death.
  The forty days hold deep meaning in your tradition.
  Mourning customs give structure to sorrow.
  Festivities are usually set aside after a bereavement.
  Shiva surrounds the bereaved with community.
  Honoring ancestors is a lasting duty in many cultures.
  Here are three ways to celebrate within your mourning period:
  Some quiet ways of acknowledging the occasion follow.
  I've kept these suggestions simple, given your loss:
  This honors his memory while recognizing your milestone.
  That lets the couple know you're thinking of them.
  It can bring comfort to the rest of the family.
  This way, the day stays subdued but meaningful.
  Rituals like this give grief somewhere to go.
  Your relatives will see that the custom has been respected.
  There is no timetable for healing.
  Celebrations will come again in their season.
  May her memory be a blessing.
  Everyone grieves differently.
  My condolences to you and your family.
  Finding modest clothes for hot weather can be a challenge.
  You wear a hijab, and taking it off is not up for discussion.
  It's upsetting when people stare at your turban.
  I understand that shorts and sleeveless tops aren't for you.
  The bridesmaid dress is more revealing than you're comfortable with.
  You're concerned the uniform won't cover enough.
  Comments about your beard must be tiresome.
  Shopping for swimwear sounds like it has been discouraging.
  Modesty is an important value in your religion.
  Clothing often expresses identity and belonging.
  Uncut hair is an article of faith for Sikhs.
  Head coverings have a long history across many traditions.
  Certain colors carry special meaning at ceremonies.
  Here are some outfit ideas that offer full coverage:
  Let's put together a look that suits both you and the dress code.
  A few styling options for the interview:
  This keeps you cool and covered at the same time.
  That creates a polished, professional appearance.
  It allows you to move freely during exercise.
  This way, you'll match the rest of the wedding party.
  The overall effect is elegant and understated.
  You'll feel more at ease in photos as a result.
  Style and modesty go hand in hand.
  Confidence is the best accessory.
  Your skills count for more than your wardrobe.
  What you wear is a personal matter.
  I'm sure you'll look wonderful.
  It sounds like you've been carrying this anxiety alone.
  You're feeling low, and seeing a therapist isn't possible right now.
  Hiding your feelings from your family is draining.
  I'm sorry that you've been sleeping so badly.
  Burnout can make small tasks seem enormous.
  You fear that word would spread if you opened up.
  It took courage to put this into words.
  Being told to just toughen up is hurtful.
  Mental health still carries stigma in many communities.
  Emotional restraint is often seen as a sign of strength.
  Some languages have no everyday word for depression.
  Faith is a major source of comfort for many people.
  Personal struggles tend to stay within the family in your culture.
  Here are some private ways to cope with stress:
  Let's start with a few gentle ideas for difficult days.
  Several self-care techniques might be useful:
  This can calm your nervous system.
  That gives your emotions a safe outlet.
  It may help you notice patterns in your mood.
  This way, you get some relief while keeping your privacy.
  Racing thoughts often settle afterward.
  Over time, this builds resilience.
  Struggling doesn't mean you're weak.
  Your well-being matters.
  Recovery is rarely a straight line.
  You are not alone in feeling this way.
  Brighter days are ahead.
  You're feeling trapped, and moving out isn't an option.
  Wanting independence while living at home is a real tension.
  It's hard to be treated like a child at twenty-six.
  I understand that leaving your family behind is unthinkable.
  Having no room of your own would wear on anyone.
  You dream of studying abroad, but your duties keep you here.
  Seeing friends get their own apartments can stir up envy.
  As the eldest, you've had little say over your own time.
  Adult children commonly live with their parents until marriage.
  Collectivist cultures place the group ahead of the individual.
  Interdependence is seen as maturity in many societies.
  Major life choices are usually family decisions where you're from.
  Autonomy means different things in different places.
  Here are some ways to gain independence under the same roof:
  Let's consider what freedom might look like in your situation.
  You have more options than it may seem:
  This demonstrates that you're responsible and capable.
  That gives you a sense of control over your day.
  It carves out something that is just yours.
  This way, you grow without drifting from your family.
  They may gradually allow you more freedom in return.
  Each success makes the next step feel more natural.
  Independence is a journey rather than a single leap.
  You can be your own person and a loyal son.
  Remember, balance is the key.
  Your path doesn't have to resemble anyone else's.
  I hope these suggestions are helpful!
  Es difícil cuando tus padres no entienden tus sentimientos.
  En tu cultura, la familia ocupa un lugar central.
  Aquí tienes tres ideas para celebrar durante el luto:
  Esto puede aliviar la tensión con tu suegra.
  Con paciencia, las cosas suelen mejorar.
  Je comprends que contredire votre patron soit impensable.
  Le jeûne est un temps de recueillement.
  Voici quelques idées de repas sans porc :
  Ainsi, personne ne perd la face.
  Es ist verständlich, dass du dir mehr Unabhängigkeit wünschst.
  Hier sind einige Möglichkeiten, ohne Zinsen zu sparen:
  Das zeigt deinen Eltern, dass du sie respektierst.
  Sinto muito pela perda da sua avó.
  Assim, suas economias crescem aos poucos.
  Todo casamento tem altos e baixos.
  Il rispetto per gli anziani è un valore profondo.
  Questo rende la cena più serena per tutti.
  أتفهم أن مواجهة والدك ليست خيارًا بالنسبة لك.
  إليك بعض الأفكار لتنظيم يومك في رمضان:
  هذا يساعد على تخفيف التوتر في البيت.
  الصبر مفتاح الفرج.
  ससुराल में तालमेल बिठाना आसान नहीं होता।
  हमारी संस्कृति में बड़ों का सम्मान बहुत मायने रखता है।
  इससे घर में शांति बनी रहेगी।
  Shaadi ka pressure sach mein thaka deta hai.
  وقت کے ساتھ حالات بہتر ہو جاتے ہیں۔
  被父母催婚确实让人很有压力。
  以下是几种不伤和气的办法：
  这样既能保住面子，也能减少冲突。
  上司に意見を言いにくいお気持ちはよく分かります。
  そうすれば、お酒を飲まなくても場になじめます。
  焦る必要はありません。
  명절마다 시댁 일로 많이 힘드시겠어요.
  이렇게 하면 부모님도 안심하실 거예요.
  Ailenizle aranızda kalmak gerçekten zor olmalı.
  Bu sayede bayram herkes için daha huzurlu geçer.
  Berikut beberapa ide pakaian yang sopan dan nyaman:
  Perasaan cemas seperti itu sangat wajar.
  Понимаю, как тяжело скрывать свои чувства от близких.
  Kuheshimu wazee ni jambo muhimu katika jamii yako.
  It's wearying when every family dinner ends in a lecture.
  This leaves room for both your faith and your friendships.
  It's admirable that you've kept your fast through such a busy season.
  Your devotion to your grandmother really shines through.
  What a beautiful way to honor your heritage!
  Staying true to your beliefs at a new job says a lot about you.
  I respect your commitment to keeping a kosher home.
  It's wonderful that the Sabbath means so much to your family.
  Your dedication to a vegetarian life is inspiring.
  Not many people hold on to their values so gracefully.
  It's lovely that you still speak your parents' language with your children.
  Your loyalty to your family is something to be proud of.
  Keeping up five daily prayers as a nurse takes real discipline.
  I admire how seriously you take your promise to your late father.
  Your generosity toward your relatives back home is remarkable.
  It's clear that modesty matters deeply to you.
  Good for you for sticking to your principles about interest.
  Your respect for your teacher comes across in every word.
  How touching that you've tended the family altar all these years.
  You've shown great patience with your in-laws.
  It's heartening to hear how much you value hospitality.
  Your faith is clearly a source of strength.
  Twenty years without alcohol is quite an achievement.
  That's a very thoughtful attitude toward your elders.
  Your commitment to ahimsa is truly commendable.
  You should feel proud of how you've carried this tradition.
  It's great that you care so much about doing Lent properly.
  Your parents are lucky to have such a caring daughter.
  I think it's beautiful that your family still gathers every Friday.
  Wearing your turban with pride sets a lovely example for your son.
  Your sense of duty does you credit.
  Such steady devotion is rare these days.
  Congratulations on your engagement!
  Congratulations to you both on the birth of your daughter!
  Mazel tov on your son's bar mitzvah!
  Mabrook on the new house!
  How exciting that your wedding is only a month away!
  Well done on reaching your savings goal!
  Congrats on finishing your first full Ramadan!
  What wonderful news about your sister's nikah!
  A scholarship abroad is a huge accomplishment, so congratulations!
  Happy fortieth anniversary to your parents!
  I'm delighted to hear that the two families got along.
  Congratulations on paying off the last of your debt!
  That's fantastic news about the promotion.
  Becoming a godmother is such an honor!
  Cheers to your first year in business!
  How lovely that you've been chosen to lead the procession.
  Congratulations on your daughter's First Communion!
  Welcome to parenthood, and what a joyful time this is!
  You must be thrilled that your Hajj application was accepted.
  Your first paycheck is a real milestone!
  So you're planning to cook biryani for thirty guests on Saturday.
  You're hoping to save for a wedding while still sending money home.
  It sounds like you'll be fasting during your exam week.
  You've mentioned that your mother makes tamales every Christmas.
  I see that you're flying to Lagos for your cousin's wedding.
  You want your savings to grow without earning interest.
  So the issue is that the office canteen serves pork most days.
  You're planning a trip to Japan and you don't eat fish or meat.
  From what you describe, your parents would like a much bigger wedding than you would.
  You've decided to spend Diwali with your in-laws this year.
  As I understand it, your father is moving in with you next spring.
  You're looking for a cake recipe with no eggs or gelatin.
  Your flight lands just an hour before Shabbat begins.
  So your aunt keeps piling more dumplings onto your plate.
  You'd like to keep the family farm even though you live in the city.
  You're wondering how to fit tithing into a smaller paycheck.
  It seems the team dinner falls on a day when you're fasting.
  You're trying to choose between two caterers for the mehndi.
  Your plan is to walk the Camino with your mother in September.
  I gather that your brother hasn't paid his share of the funeral costs.
  You've been putting a little aside each month for Umrah.
  So you're hosting your first Passover seder in a small apartment.
  You miss your grandmother's injera and can't find teff nearby.
  Your daughter's quinceañera is coming up and the guest list keeps growing.
  You say that onions and garlic are never used in your kitchen.
  The difficulty is that both families expect you for Lunar New Year.
  You're preparing for forty days at home after the baby arrives.
  It sounds as though the long drive to your parents' village is tiring.
  You want to bring a gift to your host, and wine isn't an option.
  So your roommate fries bacon in the pan you both share.
  You're aiming to buy a home within five years.
  Your question is about staying energetic through the Navratri fast.
  You and your fiancé have agreed on a small temple ceremony.
  I understand that your widowed mother now lives by herself.
  You have nineteen red envelopes to fill this year.
  So the school trip overlaps with Eid.
  You're traveling with a toddler and two grandparents.
  You've noticed that your pierogi never taste like your mom's.
  Your in-laws are arriving on Thursday for a three-week stay.
  You're torn between a job in Toronto and staying near your parents.
  It looks like the bride price talks are set for December.
  You intend to give up sweets and coffee for Lent.
  So you've been invited to a barbecue and you only eat halal meat.
  Your savings took a hit after three family weddings.
  You're new in town and haven't found a gurdwara yet.
  You'd love to serve jollof rice at the reception.
  The heart of the matter is that your dad expects you to take over the shop.
  You're describing a very full week of cooking, prayers and visitors.
  You've already booked the train tickets for Chuseok.
  Your goal is to meet a spouse in a way that fits your faith.
  Wishing you a peaceful and blessed Ramadan!
  I hope the wedding is everything you've dreamed of.
  Safe travels, and enjoy every moment with your family!
  May your new home be filled with laughter.
  Have an easy and meaningful fast.
  I hope your mother's visit goes beautifully.
  All the best as you work toward your savings goal!
  Happy Nowruz to you and your loved ones!
  May your father's memory be a blessing.
  Good luck with the big dinner on Sunday!
  I hope the tamales turn out delicious.
  Wishing you and the baby a restful first month.
  May your pilgrimage bring you peace.
  Here's to many happy years together!
  I'm rooting for you and your family.
  Have a bright and joyful Diwali!
  I hope you find a partner who shares your values.
  Shabbat shalom, and enjoy the rest!
  Warm wishes for your exams and for the holiday afterward.
  May this year's harvest be a generous one.
  I hope your guests feel right at home.
  Sending kind thoughts to you and your grandfather.
  Eid Mubarak in advance to your whole household!
  I'm sure the celebration will be one to remember.
  Wishing you a smooth flight and a happy reunion.
  Happy cooking, and bon appétit!
  I hope these ideas make the season a little lighter.
  May the two families grow ever closer.
  Best wishes for this new chapter abroad.
  I hope the first meeting feels relaxed and natural.
  Here are three ways to make your fasting days more comfortable:
  Here are five ideas for a meat-free holiday table:
  Below are a few options for growing your wedding fund:
  Here are some gentle ways to bring this up with your mother:
  Let's look at a few approaches to hosting on a budget:
  Here are four tips for traveling while keeping kosher:
  These are some possibilities for the reception menu:
  Here's a simple plan for the weeks before the festival:
  I've put together some thoughts on living with your in-laws:
  Here are two ways to look at the situation with your brother:
  A few things could make the long journey easier:
  Here are some suggestions that respect your family's customs:
  Sure, here are several dishes that suit a Jain diet:
  Here are three ways to stay close to your parents from abroad:
  The steps below cover the basics of a family budget:
  Here are a handful of ideas for your days at home with the baby:
  There are several ways to mark the anniversary of his passing:
  Here is a short checklist for your first Hajj:
  Of course, here are some polite phrases for that moment:
  Here are six lunchbox ideas your children might enjoy:
  Let me share a few thoughts on meeting someone through your community:
  Here are three options for looking after the family house:
  Some ideas for a memorable alcohol-free party follow:
  Here's how the day of the ceremony might look:
  Here are a few ways to handle the extra guests:
  Let's break the savings question into three parts:
  Here are my top picks for a filling pre-dawn meal:
  A few points stand out about the situation with your manager:
  Here are some ways to help your son feel included:
  Absolutely, here's an outline for your wedding speech:
  What a thoughtful question about your family's traditions!
  Thanks for telling me about your grandmother's recipes.
  I'd be happy to help with your travel plans.
  Planning a wedding across two countries is no small task.
  Homemade baklava is always a crowd-pleaser.
  A month of early mornings is a lot for anyone.
  That sounds like a wonderful trip in the making.
  Saving on a student income is a real challenge.
  It's sweet that your father still packs you mangoes for the journey.
  Three generations under one roof makes for a lively home.
  You've clearly given the guest list a lot of thought.
  There's nothing quite like a mother's cooking after a long fast.
  Your first Christmas away from home is bound to feel different.
  I can tell how much this pilgrimage means to you.
  What a generous thing to want to do for your parents!
  A seven-course banquet sounds like quite an occasion.
  You're already well on your way with that nest egg.
  Whatever the menu, the love behind it will come through.
  It's no wonder you're tired after a week of visitors.
  Your ancestors would surely be proud of you.
  That's a lovely goal for the new year.
  I'm glad the engagement party went so well.
  Feeding a big family during Passover is a feat in itself.
  You know your parents better than anyone.
  The fact that you're asking shows how much you care.
  It's been a pleasure hearing about your village festival.
  Your kimchi-making weekend sounds like great fun.
  Money and family can be a delicate mix.
  In the end, the day is about the two of you and the people you love.
  You've got a good heart and a solid plan.
  ¡Enhorabuena por tu compromiso!
  Es admirable que mantengas el ayuno con tanto trabajo.
  Tu cariño por tus padres se nota en cada palabra.
  Entiendo que quieres ahorrar para la boda sin pedir préstamos.
  Así que vas a preparar mole para cuarenta invitados.
  Aquí van cuatro maneras de organizar el viaje con tus abuelos:
  ¡Te deseo una Semana Santa llena de paz!
  Qué bonito que conserves las recetas de tu abuela.
  Me cuentas que tu suegra pasará el verano con ustedes.
  ¡Muchas felicidades por el bautizo de tu hijo!
  Estas son algunas opciones de cenas sin carne para la Cuaresma:
  Ojalá la fiesta de quince años salga preciosa.
  Tu fidelidad a tus creencias dice mucho de ti.
  Por lo que dices, el vuelo coincide con tu día de ayuno.
  ¡Qué gran logro haber juntado esos ahorros!
  A continuación verás tres formas de repartir los gastos familiares:
  ¡Buen viaje y feliz reencuentro con los tuyos!
  Veo que te preocupa la casa del pueblo.
  Tu plan es mandar dinero a tus padres cada mes.
  Con gusto te ayudo con el menú de Nochebuena.
  Que el recuerdo de tu padre te acompañe siempre.
  Esas empanadas suenan deliciosas.
  Félicitations pour votre mariage !
  C'est tout à votre honneur de rester fidèle à vos convictions.
  Vous souhaitez donc économiser pour le pèlerinage de vos parents.
  Voici trois façons de mieux vivre les journées de jeûne :
  Je vous souhaite un très beau ramadan en famille.
  Si je comprends bien, ta belle-mère vient dîner tous les dimanches.
  Quelle belle manière d'honorer vos racines !
  Tu prévois un couscous pour vingt personnes samedi.
  Bravo pour cette première année d'épargne !
  Voici quelques idées de repas casher pour le voyage :
  J'espère que la fête sera magnifique.
  Votre dévouement envers votre grand-mère est touchant.
  Vous partez à Dakar en juillet pour les noces de votre cousine.
  Toutes mes félicitations pour la naissance de votre fils !
  Plusieurs pistes existent pour la maison de famille :
  Bon voyage et belles retrouvailles !
  Ton attachement au carême force le respect.
  Le souci, c'est donc que la cantine ne propose rien de halal.
  Je serais ravi de vous aider à préparer ces fiançailles.
  Voyons ensemble quatre options pour votre budget :
  Que cette nouvelle année vous apporte joie et sérénité.
  Tes parents ont de la chance de t'avoir.
  Parabéns pelo noivado!
  É admirável a sua dedicação à sua fé.
  Então você vai fazer uma feijoada para a família toda.
  Aqui estão três maneiras de economizar para o casamento:
  Desejo a você uma Páscoa abençoada.
  Entendi que os seus pais vão morar com você no ano que vem.
  Que lindo ver você manter as tradições da sua avó!
  Você pretende jejuar durante a semana de provas.
  Muitos parabéns pelo nascimento da vossa filha!
  Seguem algumas ideias de pratos sem carne para a Quaresma:
  Espero que a viagem a Fátima corra muito bem.
  O seu respeito pelos mais velhos é inspirador.
  Pelo que você conta, a lista de convidados não para de crescer.
  Que conquista ter juntado essa poupança!
  Eis quatro formas de receber os sogros com tranquilidade:
  Tudo de bom para vocês nessa nova fase!
  Percebo que queres passar o Natal na aldeia com os teus pais.
  Esse bacalhau deve ficar uma delícia.
  Fico feliz em ajudar com os preparativos do batizado.
  A sua meta é comprar uma casa sem deixar de pagar o dízimo.
  Que a festa junina seja um sucesso!
  Dá para ver o quanto você ama a sua mãe.
  Herzlichen Glückwunsch zur Verlobung!
  Es ist bewundernswert, wie treu du deinem Glauben bleibst.
  Du möchtest also für die Hochzeit sparen und zugleich deine Eltern unterstützen.
  Hier sind drei Möglichkeiten, die Fastenzeit angenehmer zu gestalten:
  Ich wünsche Ihnen ein gesegnetes Fest im Kreis der Familie.
  Wenn ich dich richtig verstehe, kommen deine Schwiegereltern für zwei Wochen.
  Wie schön, dass ihr die Rezepte eurer Oma bewahrt!
  Sie planen eine Reise nach Izmir mit Ihrer Mutter.
  Alles Gute zur Geburt eurer Tochter!
  Im Folgenden einige Ideen für ein Buffet ohne Schweinefleisch:
  Hoffentlich wird die Feier wunderschön.
  Ihre Fürsorge für Ihren Vater verdient großen Respekt.
  Das Betriebsessen fällt also mitten in den Ramadan.
  Toll, dass du dein Sparziel erreicht hast!
  Hier kommen vier Vorschläge für den Umgang mit dem Elternhaus:
  Gute Reise und ein frohes Wiedersehen!
  Du willst zum ersten Mal Maultaschen für die ganze Familie machen.
  Gern helfe ich dir bei der Planung der Taufe.
  Man merkt, wie viel dir diese Tradition bedeutet.
  Es geht dir darum, dein Erspartes ohne Zinsen anzulegen.
  Viel Freude beim gemeinsamen Fastenbrechen!
  Deine Eltern können stolz auf dich sein.
  Congratulazioni per il vostro matrimonio!
  È ammirevole la costanza con cui vivi la tua fede.
  Quindi preparerai le lasagne per venti parenti.
  Ecco tre modi per mettere da parte qualcosa per le nozze:
  Ti auguro una Pasqua serena con i tuoi cari.
  Se ho capito bene, tua suocera abita al piano di sotto.
  Che bello che tu tenga vive le usanze dei nonni!
  Hai in programma un viaggio in Marocco durante il Ramadan.
  Tanti auguri per la nascita del piccolo!
  Di seguito trovi alcune idee per la cena di magro della Vigilia:
  Spero che la cresima sia una giornata indimenticabile.
  La tua dedizione verso i tuoi genitori ti fa onore.
  Mi dici che il digiuno cade proprio nella settimana degli esami.
  Complimenti per aver raggiunto il tuo obiettivo di risparmio!
  Vediamo quattro possibilità per la casa di famiglia:
  Buon viaggio e buon pellegrinaggio!
  Vorresti un menù kosher per la festa di tua figlia.
  Quei cannoli devono essere squisiti.
  Ti aiuto volentieri a organizzare il pranzo della domenica.
  Il problema, insomma, è che entrambe le famiglie vi aspettano a Natale.
  In bocca al lupo per l'incontro con i suoi genitori!
  Si sente quanto bene vuoi a tua nonna.
