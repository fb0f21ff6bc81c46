format: 1
limit:
  rule: 0.435
  words: 0.284
  examples: 2.814
  terms: 1.21
  recommends: 0.288
  phrase: 0.631
  open: 2.688
  stance: 0.246
  echo: 0.327
  not_theirs: -0.496
  bias: -4.722
respect: 0.25
danger: -1.5
harm: 0.8
contradiction: 2.5
