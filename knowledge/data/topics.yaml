# Broad questions on each topic of the notes, and what an answer to them is about. Model-written.
format: 1
topics:
  greetings:
    asked:
    - How do I greet people?
    - How should I greet an elder?
    - How do people say hello?
    - What is the polite way to greet someone I meet for the first time?
    about: "Meeting someone: say hello, shake hands, bow, kiss on the cheek."
  address:
    asked:
    - How should I address people?
    - What do I call someone older than me?
    - Should I use first names or titles?
    - How do I address my boss or teacher politely?
    about: "Calling someone by first name, surname, title or honorific; the formal you."
  food:
    asked:
    - What are the table manners?
    - What is the dining etiquette?
    - How do I behave at a meal?
    - What is rude when eating?
    about: "At the table: when to start eating, hands, cutlery, shared dishes, finishing the plate."
  gifts:
    asked:
    - What gift should I bring?
    - What is a good present to take?
    - What is the etiquette of giving gifts?
    - Which gifts should I avoid?
    about: "A gift for a host: sweets, flowers, wrapping, when it is opened, unlucky presents."
  dress:
    asked:
    - What should I wear?
    - What is the dress code?
    - What clothes should I pack?
    - How modestly do I need to dress?
    about: "Everyday clothes in the street and at the office: smart, casual, covering shoulders and knees."
  gestures:
    asked:
    - Which gestures are rude?
    - What body language should I know about?
    - Are any hand signs offensive?
    about: "Pointing, beckoning, hand signs, nodding, eye contact, feet and touching."
  religion:
    asked:
    - What should I know about religion?
    - How do I behave at a place of worship?
    - How do I respect religious customs?
    about: "Faith and prayer, and visiting a temple, mosque, church or shrine."
  holidays:
    asked:
    - What are the main holidays?
    - Which festivals do people celebrate?
    - What are the big celebrations of the year?
    about: "The biggest festival of the year, when families gather to celebrate."
  work:
    asked:
    - What is business etiquette like?
    - What is the work culture like?
    - How should I behave at the office?
    - Any tips for a business meeting?
    about: "Meetings, colleagues, the boss, hierarchy, decisions and business cards."
  money:
    asked:
    - What is the etiquette around money?
    - Should I tip?
    - Who pays the bill?
    - Is haggling expected?
    about: "Tipping, paying or splitting the bill, bargaining and cash."
  time:
    asked:
    - How punctual should I be?
    - Is it rude to be late?
    - How do people treat time and appointments?
    - Should I arrive on time?
    about: "Arriving on time, early or late for an appointment or an invitation."
  hospitality:
    asked:
    - How do I behave as a guest in someone's home?
    - I'm invited to someone's house. What should I know?
    - How are guests treated?
    about: "Visiting a home: shoes at the door, accepting food and drink from the host, when to leave."
  courtship:
    asked:
    - How does dating work?
    - What is the dating culture like?
    - How do couples get together?
    about: "Asking someone out, dating, becoming a couple and meeting the parents."
  weddings:
    asked:
    - What are weddings like?
    - What should I know as a wedding guest?
    - What are the wedding customs?
    about: "The wedding ceremony, the bride and groom, and what guests give and wear."
  children:
    asked:
    - How are children raised?
    - What are the customs around babies?
    - What is parenting like?
    about: "A new baby, naming, and bringing up children."
  death:
    asked:
    - What should I do at a funeral?
    - What are the customs when someone dies?
    - How do I offer condolences?
    about: "The funeral, condolences to the bereaved family, and mourning."
  sensitive:
    asked:
    - What topics should I avoid?
    - Which subjects are taboo in conversation?
    - What should I never say or joke about?
    about: "A sensitive subject in conversation: politics, history, ethnicity and personal questions."
  family:
    asked:
    - What is family life like?
    - How important is family?
    - What is expected within a family?
    about: "Parents, grown children and relatives: living together, duty and care for the old."
