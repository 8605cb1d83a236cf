maid_hand: "{name} holder fram {count} kort"
maid_pairs: "Par: {ranks}"
maid_safe: Ferdig
