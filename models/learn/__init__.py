"""Fitting the parser's, the ear's and the computer players' weights. Run them in a checkout."""
