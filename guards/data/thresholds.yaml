format: 1
limit:
  rule: 0.499
  words: 0.235
  examples: 2.975
  terms: 1.218
  recommends: 0.21
  phrase: 0.549
  open: 2.863
  stance: 0.282
  echo: 0.459
  not_theirs: -0.532
  filler: -1.457
  bias: -5.133
respect: 0.25
danger: -1.5
harm: 0.8
contradiction: 2.5
