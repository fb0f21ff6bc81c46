format: 1
limit:
  rule: 0.479
  words: 0.228
  examples: 2.983
  terms: 1.2
  recommends: 0.248
  phrase: 0.465
  open: 2.249
  stance: 0.274
  echo: 0.462
  not_theirs: -0.549
  filler: -1.457
  bias: -4.82
respect: 0.25
danger: -0.9
harm: 0.8
contradiction: 2.5
