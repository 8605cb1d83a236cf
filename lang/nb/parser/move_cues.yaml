# How a game's verbs are worded. Each has an entry under `moves` in the game's cues.yaml:
#
#   roles       which of the verb's slots gets each mention. The parser finds a `suit`, the
#               `addressee`, and the `subject` of a report to the referee. A card goes to `rank` or `pick`.
#   clear       cues that mark a clause as this move, in the notation of intent_cues.yaml
#   plain       the same, but used of much else, so they need a card noun and no foreign word
#   unfinished  those that make sense with no card at all
#   musing      those that only think or ask about the move
#   extends     one of the phrasings below, whose cues it also has
#   answers     "yes" or "no", for a verb that says the same as that
#
# A verb that names no card has its cues under `intents`, like any other command.

phrasings:
  laying_a_card:
    clear:
      - legg
      - spill
      - stikk|slå|match|følg|svar|åpn|start|begynn|led|avslutt med
      - sak|kast|hiv|sleng|smell|ofr
    plain:
      - ta|bruk|putt|kjør|velg|prøv|sett|slipp|gå|match|stikk|send|lever|gi|by|byr|satser|kvitter|kvitt|trumfer|topper|dra jeg|^ta|^bruk|^kjør|^velg|^putt|^sett
      - her_kom|nå_kom|så_kom|da_kom|her_er|her_har|kom_her|det_bli|bli_det|få_bli|må_bli
      - ta stikk med
      - må ned_på|opp_på|opp_med|ut_med|til_med|til_pers
      - fra_meg|ut_med|ned_med|på_med|bort_med|værsågod
      - CARD_på_bord|CARD_kan_gå|CARD_skal_ut|skal_CARD_ut !QUESTION !er !ligg !se !med !har
    musing:
      - tror|håper|synes|tipper !tror_jeg !jeg_tror_jeg
      - ^det|^den PICK er
      - sparer_på|spare_på
      - ^skal_jeg|^må_jeg|^bør_jeg|^kan_jeg|^gå_det_an|^er_det_lov|^har_jeg_lov !kan_jeg_få
    unfinished:
      - legg jeg !meg !den !det !dem !til !opp !inn !av
