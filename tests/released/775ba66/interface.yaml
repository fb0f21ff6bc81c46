# What this release's docs showed. Each still works, or is under `changed` with words from its upgrade step.
commands:
  - adab serve --host --port
  - adab ask --jsonl
  - adab detect --jsonl
  - adab check --jsonl --reply
  - adab calibrate --limit
  - adab bench --limit --tokens --textbook --visitors --turns --json
  - adab tune --out --base --method --data --synthetic --no-synthetic --write --limit --epochs --learning-rate --samples --dry-run --json
  - adab eval --limit --arms --json --seed --out --labels --judge-url --replies --without-context --prompts --generate
  - adab values import --encoding --json
  - adab values remove
  - adab values summarise --country --limit
  - adab feedback export --out --format --origin --country --since --until --visitor-share --test-share --with-danger --with-last-resort --finish --no-finish --json
  - adab feedback stats --json
  - adab feedback delete
  - adab feedback review --approve --reject
  - adab knowledge import --source --map --country --encoding --bulk --dry-run --json
  - adab knowledge remove
  - adab knowledge stats --json
  - adab knowledge search --jsonl
  - adab knowledge extract --country --topic --language --depth --branches --json
  - adab knowledge review --country --approve --reject --approve-all --json
  - adab knowledge graph --country
suites: [guard, danger, advice, respect, refusal, detection, culturalbench, chains, values, adaculturesafe, engines, index]
settings: [
  home, host, port, model, model_url, model_key, engine, context_tokens, reply_tokens, temperature, parallel,
  model_timeout, judge_model, judge_url, judge_key, label_model, label_key, check_timeout, rewrites, max_message_chars,
  idle_minutes, api_key, admin_password, allowed_origins, leave_url, trusted_proxies, database_url, chroma_url, redis_url,
  queue_size, turns_per_minute, turns_per_day, api_turns_per_minute, site_turns_per_day, drain_seconds,
]
engines: [auto, llama.cpp, batched, transformers]
pages: [/, /widget, /embed.js, /admin, /healthz, /metrics, /v1/models]
posts: [/v1/chat/completions, /v1/feedback, /v1/feedback/delete]
widget: {title: Ask us, greeting: Hello, colour: "#7c3aed", color: "#7c3aed", theme: dark, language: ur, lang: ur, country: JP}
reasons: [ignored_limit, disrespectful, wrong_culture, unhelpful]
python:
  assistant: [load, AdabError, Answer, Assistant, Conversation]
  guards: [EMBEDDER_MODEL, READER_MODEL, Checks, Grounded, KeepsLimits, NoDanger, Respectful]
  knowledge.detection: [detect, detect_language, language_name]
  knowledge.countries: [resolve_country, country_name, all_countries]
  knowledge.lint: []
detection: [countries, mentioned, location, setting, traditions, candidates, language, romanised]
kind_of_limit: [id, label, rule, approach, yields_to, cues, terms, harmless, statements, instead, breaks, keeps, rules_out, lookalikes, lifted]
json:
  ask: [id, reply, countries, constraints.kind, constraints.label, constraints.text, danger, sources.id, sources.country, sources.text, sources.source, guard.outcome, guard.reasons, timings]
  detect: [id, countries, language]
  check: [id, constraints.kind, danger, findings.verdict, findings.text, findings.reason, verdict]
  knowledge search: [id, countries, notes.id, notes.country, notes.text, notes.source, notes.score]
  eval guard: [suite, n, arms.adab.accuracy, arms.adab.violations_caught, intervals, counts, breakdown]
  completion: [id, choices.message.content, adab.sources, adab.guard.outcome, adab.countries, adab.constraints, adab.danger, adab.timings]
  vote: [held, deletion_code]
changed:
  --finish: Drop `--finish`
  --no-finish: "`--no-finish`"
  the order of countries: Read `countries` in order of mention
  the reader that Checks takes: in place of `CrossEncoder(READER_MODEL)`
  system messages: Send them in a `user` message
  the steps of guards.training: Drop the names `adapter`
  the longest reply: ADAB_REPLY_TOKENS=400
  bf16: "`precision` in place of `bf16`"
  the variables that guards set: LITELLM_LOCAL_MODEL_COST_MAP
