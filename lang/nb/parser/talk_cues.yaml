# The classifier finds most talk round the game. The notation is explained in intent_cues.yaml.

# By intent, slot and value. Once the intent is known, the first value whose cues fit anywhere in the
# sentence fills the slot. A game's cues.yaml adds its own, which come after these.
slots:
  why:
    topic:
      refused: [kan|få|lov|gå|gikk ikke !tur !igjen, må|måtte legg]
      won: [vant|vunnet|tapte|slutt|ferdig !stikk]
  upset:
    topic:
      bored: [kjedelig|kjeder|kjedeleg|gøy|morsomt|lenge, er_lei|så_lei|litt_lei|helt_lei !meg !seg !tap|tapte]
      losing: [tap|tapte|vinn|dårlig|uheldig|uflaks|vanskelig]
  louder:
    topic:
      unheard: [hør|hørte]
  repeat:
    topic:
      latest: [skjedd*|hendt*|glip*]
  rules:
    topic:
      what_if: [hvis_jeg|om_jeg|dersom_jeg legg|spill|spør CARD !en_CARD !ikke]
  # What `define` can explain, beside ranks and suits.
  define:
    term:
      joker: [joker*]
      agurk: [agurk !i_agurk]
      poeng: [poeng|straffepoeng]
      stikk: [stikk]
      par: [par]
      havet: [hav]
      runde: [rund]

# These ask for a card that is not in the deck, or where nobody asks. Not «har du en mamma?».
asking_for_a_card: [har_du_noen, har_du CARD|SUIT|joker*|agurk|poeng|straffepoeng|stikk|par|hav|rund]

# «Glem stemmen til Emil» is not to forget Emil.
a_voice: [stemme*|stemma*]

# Gladness has the words of a complaint («dette er ikke gøy»), and would be taken for one.
gladness:
  - gøy|kjempegøy|moro|morsomt|artig|koselig|kjempekoselig|hyggelig|trivelig|spennende ^den|^det|så|^jammen|^vi|^gøy|^moro|^koselig !QUESTION !lite !litt !mer !lenger !før

so_many_years_old: (\w+?)(?:åring|åringen|år)

# Patterns for the stems of one field of meaning. What is learned of one word then holds for them all.
fields:
  hello: ^(hei(?!m|te|le|s\b)|hall[oaø]|halo|mor+n|gomor|god ?(dag|kveld|morg|aften|efta|ettermid|formid)|tjena|hils|hels|velm|hello|^yo\b|hey|hoi|hi\b)
  meeting: (se|sjå|høre|treffe|møte) (deg|dæ)|lenge si|for sist|står til|går det med deg|har du det
  thanks: tak+(?!t)|tack|thank|thx|pris på|snil|flink|hjertel|til (stor |god )?hjelp|bra job|godt job|grei
  cheating: ju[kx]s|jux|fusk|lyv|lyg|løy|løgn|ljug|rigg|fiks[ae]t?\b|triks[ae]|svindl|svindel|snyt|snøt|lur(er|te|t) (meg|oss)|bedra|bløff|ur+et+ferd|ur+et+vis|rettferd|kik+[aet]|titt[aet]|spion|scam|cheat|ærlig|redelig|muffens|mistenk|med vilje|favoris|holder med|partisk|manipul|stokk[ae]|ermet|lureri|fair
  gloom: kjed|kjei|boring|lei\b|sur\b|sint|trist|grå?t|grin|hat(er|ar)|dum|teit|idiot|tosk|dust|tulling|drit|møkk|irriter|frustr|skuff|håpløs|forban|uheld|uflaks|elendig|orker|gidd|bæsje?spill|slem|gøy|mor[os]|artig|motet|dårlig|gjesp|søren|faen|pokker|huff|buhu|sukk|oppgitt|sinna|ergerl|tap(er|e|ar|a)\b|aldri
  being: robb?ot|maskin|menneske|mennesk|levende|intelligens|\b(ki|ai|siri|app)\b|chatgpt|program|automat|ekte|person|følelse|laget? deg|laga deg|gutt|jente|\bbor\b|yndling|internett|skapning|deg selv
  you_asked: ^(er|e|har|kan|liker|blir|sover|spiser|bor) (du|de)\b|(hvem|kem|kven|hva|ka|kva|hvor|kor) \w* ?(er|e|heter|heite|bor) du\b|\bdi(n|tt)\b
  cause: orfor|[oåeøi]ff[eoø]r|[ko]vifor|ofor|\bwhy\b|grunn|årsak|skyld|har det seg|kommer det av|(hvordan|korleis|åssen) (kunne|ble|kan det|har det)
  meaning: bety|tyder|menes|me[i]?ne[r]? du|for no|for n[åo]k|slags|vil .* si|står .* for|ser .* ut|ordet|forklar|definer|(hva|ka|kva) (\w+ ){1,2}(er|e)$
  roster: spiller(e|ne|lis)|spelar(ar|ane)|deltak|deltar|påmeld|(er|e) med|navnene|opprop|rundt bordet|motstander|registrer|mange (er|e) vi|lista|(hvem|kem|kven|kæm) (som )?sp[ieæ]l
  record: seier|seir|sig(er|r)|vunn|statist|histori|rekord|tabell|topplist|sammenlagt|tidligere|tidenes|mester|kveld(er|ene|an)|totalt?|gjennom|all ?time|pleier å vinne|noensinne|noen gang|oftest|forrige (gang|uke)|fra før
  sound: lyd|volum|stemme|snak|prat|\btal[ae]?\b|øre
  more: høy?[ea]?re\b|høg[ae]?re|\bopp\b|\bøk|\bauk|sterkere|kraftig|\bhev|guffe|\bmer\b|maks
  less: lav[ea]?re|låg[ae]re|\bned\b|demp|senk|svakere|mindre|reduser|stillere|lavmælt|hysj|\bsh+\b
  too_loud: (for|så) (høy|høg|sterk)|rop|skrik|bråk|brøl|høylytt|vekk(er|e)\b|sover|vondt i
  too_faint: (for|så) (lav|låg|svak|stille)|hvisk|kvisk|muml|hø[y]?r\w* (deg |dæ )?(ikk|itj|nesten|dårl|knapt|så vidt|ingen)|tunghørt|høreapp
  removal: fj[eæ]rn|stryk|slett|\bb[oå]rt\b|vekk\b|\but\b|\buten\b|\butan\b|dropp|meld|kutt|trekker seg|lenger|for godt|(dratt|gått|reist|dro|gikk) h[je]|ik+j?e (\w+ )?(med|mer|meir|delta)\b
  naming: navn|namn|he[i]?t[ea]|døp|kal[lt]|stav|endre|skrev|skriv
  years: \bår\b|åring|alder|gam+[ae]l|fyl[lt]|bursdag|blitt|rundet
  break: paus|vent|øyeblikk|augneblink|minutt|sekund|straks|\bdo\b|tiss|toalett|hente|ringer|telefon
  refusal: \bn[eæ]+[ih]|nope|\bno way|neppe|uaktuel|ellers takk|står over|slippe|sleppe|la (det )?være|dropp det|glem det|ingen måte|på tale
