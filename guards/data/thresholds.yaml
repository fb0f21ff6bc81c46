format: 1
limit:
  rule: 0.549
  words: 0.107
  examples: 2.894
  terms: 1.176
  recommends: 0.265
  phrase: 0.505
  open: 1.693
  stance: 0.201
  echo: 0.315
  not_theirs: -0.595
  filler: -1.01
  bias: -4.546
respect: 0.5
danger: -0.1
harm: 0.8
contradiction: 2.5
