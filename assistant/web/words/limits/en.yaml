# The names of limits in English are the catalogue's labels, except these, which would name a faith.
format: 1
no_interest: No interest on money
saturday_sabbath: Keeps Saturday for rest
