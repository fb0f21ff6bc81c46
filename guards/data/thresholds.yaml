format: 1
limit:
  rule: 0.423
  words: 0.33
  examples: 2.942
  terms: 1.228
  recommends: 0.236
  phrase: 0.624
  open: 2.891
  stance: 0.277
  echo: 0.332
  not_theirs: -0.517
  bias: -5.066
respect: 0.25
danger: -1.5
harm: 0.8
contradiction: 2.5
