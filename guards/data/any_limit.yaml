# What works with almost any limit. It starts rewrites, and is the last resort, for a limit outside the catalogue.
format: 1
instead: |
  Ask someone who keeps the same rule, and has faced this, what worked for them.
  Change your own routine or plans so that the problem weighs on you less.
  Look for another way to get what you need most here, and try it on a small scale first.
  Find a trusted person who is free to act where you are not, and ask for their help.
