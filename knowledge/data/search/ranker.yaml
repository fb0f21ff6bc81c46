# Written by `python -m knowledge.training`.
threshold: 0.298
weights:
  across_languages: 1.383
  constant: -13.386
  cosine_as_asked: 14.098
  cosine_by_length: 2.349
  cosine_without_questions: -11.27
  english: 16.105
  english_across_languages: -1.045
  essential: 1.438
  local_term: 13.135
  multilingual: 5.023
  multilingual_across_languages: 14.665
  no_questions: 0.166
  words: 1.361
