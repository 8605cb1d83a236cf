"""A folder for each game. `kortspill.registry` lists them."""
