# For a smart speaker, which the game shares with the rest of the home.

# The language code offered to Home Assistant, which matches it with `no` and `nb-NO` too.
language: nb

# With one of these, «fortsett» and the like are for the game, also when nobody is playing.
card_words: >-
  spill spille spiller spillet kort kortet kortene kortspill kortspillet
# With one of these, they never are. A star is any letters, for endings and compounds.
home_words:
  media: >-
    *musikk* sang sangen låt låta låten spilleliste* spillelista radio* podkast* podcast* lydbok*
    tv tven teven film* serien episode* kanal* spor sporet spol spole avspill* volum volumet
    høyttaler*
  time: >-
    *timer *timere *timeren *timerne *tidtak* *nedtelling* *alarm* *vekkerklokk* påminnelse*
    dato datoen klokka klokken
  things: >-
    *lys *lyset *lysene lysstyrke* belysning* *lamp* *vift* *dør *døra *døren *dører *dørene
    *vindu* *gardin* *persienn* *markise* *skodde* *luke*
    *bryter* *kontakten *sensor* garasje* *lås *låsen *låst *låste *ovn *ovnen *termostat*
    temp temperatur* grader *støvsug* rengjør* *klipper* scene* skript* *handlelist* huskelist*
  places: >-
    stua stue stuen kjøkken* badet *soverom* barnerom* kontoret kjeller* loftet etasje* hjemme
  the_assistant: >-
    assistant data dataene lagde skapte
# Nor with one of these patterns, unless the cards are mentioned too.
home_phrases:
  - spill av
  - (spill|bytt til) (den )?(forrige|neste)
  - sett på pause
  - gjenoppta
  - ^hopp over
  - om \w+ (time|minutt|sekund)\w*
  - hvilken dag
  - hører du alltid
# Nor when one of these is done to something that a card table does not know: «stopp Dusty».
device_verbs: >-
  skru slå aktiver deaktiver åpne lukk steng dimm rull kjør send utfør start stopp stans pause
  fortsett
# Home Assistant's words for «stop listening».
never_mind: ^(nei |ok |å )?(bare )?(glem det|ikke noe|ingenting|slutt å (lytte|høre))( da| takk)?$

replies:
  # Never «ja», which would be taken for the answer to a player's question.
  noted: "Notert."
  missed: "Det fikk jeg ikke med meg."
  waiting: "Jeg venter. Si vekkeordet når du vil spille videre."
  only_cards: "Det oppfattet jeg ikke. Vil du spille kort, sier du «spill hopp i havet»."
  always_secret: "Jeg kan ikke si kortene høyt. Du kan spille uten å kjenne dem."
  secret: "Jeg kan ikke si kortene høyt. Si «vi spiller med åpne kort», så får alle høre."
  on_the_phone: "Se på telefonen."
  another_game: "Si vekkeordet og «nytt spill» for å spille igjen."
  another_game_child: "Si vekkeordet og «spille igjen»."
  full: "Alle kortbordene er opptatt. Prøv igjen om litt."
