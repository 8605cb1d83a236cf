# The words of the card table, as people type and say them. Words are separated by spaces.
# A word that is neither here nor in a cue is foreign: a sign of talk about something else.

# Stems take every ending of their kind. The first stem on a line stands for the rest.
endings:
  verb: e er ar a r
  noun: e en et a ene er ar ane an
  pick: t e est este ast aste st ste

verbs:
  - legg lægg leggj læg leg
  - spill lek leik spel spæll spell spæl spil
  - spør spr spørr spørj spyr spyrj
  - trekk trækk trekkj træk
  - snakk prat tal
  - start
  - begynn byrj bynn bjynn
  - fortsett fortsætt forsett
  - avslutt
  - slutt
  - stopp stans
  - angr
  - gjenta gjentak repeter
  - forklar
  - fortell fortel
  - hjelp jelp
  - vis
  - les
  - vent
  - hopp
  - fisk
  - svøm
  - treng træng behøv
  - mangl
  - ønsk ynsk
  - prøv
  - saml
  - kast
  - hiv
  - sleng slæng
  - putt
  - bruk
  - stikk
  - sak
  - velg velj
  - vinn
  - tap
  - led lei leie
  - ligg
  - sitt sit
  - kjør køyr
  - del
  - stokk
  - skjønn forstå skjøn fatt
  - hør høyr
  - husk hugs
  - lur
  - tenk tænk
  - gidd ork
  - funger funk virk
  - bety tyd
  - foreslå anbefal
  - lær
  - match
  - følg følgj
  - slipp slepp
  - åpn opn
  - lukk
  - rekk
  - klar
  - svar
  - byt bytt skift
  - kall
  - sjekk
  - tell
  - hent
  - plukk
  - behold
  - demp
  - lever
  - send
  - ofr
  - vri vrid vrei
  - snu
  - meld
  - smell klask dælj dundr klin peis pøs dytt dunk feis klem lemp lir dropp dump

nouns:
  - spill spel spæll kortspill kortspel
  - stikk
  - trekk
  - spørsmål
  - kort
  - hånd hand hend
  - hav sjø
  - bord
  - bunk haug
  - poeng
  - straffepoeng minuspoeng prikk
  - stilling poengoversikt poengstatus poengstilling poengsum poengstand resultat scor skår poengtavl status
  - regel regl spilleregl spelereglar spelregl
  - husregel husregl
  - tur
  - paus friminutt spillepaus tissepaus dopaus kaffepaus matpaus
  - hint tips råd forslag
  - rund omgang parti
  - gang gong
  - stykk
  - kortstokk
  - datamaskin maskin data robot motstander dataspiller
  - kommando
  - grens
  - farg
  - temp tempo fart hastighet
  - verdi
  - valg val
  - lyd
  - volum lydstyrk

# Other forms and spellings, dialects among them. A key with _ is two words said as one.
forms:
  jeg: eg æ je jæ jei jæi æg ej jg
  meg: mg mæ mæg mei mej mæi
  deg: dæ dæg dej dæi
  vi: me
  dere: dokker dåkker dykk dokk dåkk dokke
  hun: ho hu
  det: d
  opp_i: oppi
  ut_i: uti
  dem: dei dom døm de disse desse
  den: denne dette denna
  min: mi mitt mine
  din: di ditt dine
  sin: sine
  en: ene eine ei et ein eit én ett eitt
  noen: nogen noge nåkka noe nokon nokre noko nokka nokke nokken nån nånn non noka någe någen nåen nokkå noken
  ingen: null inga ingenting ikkeno intet
  ikke: ikkje itj itte ikkj ittj ke kje inte ente
  hva: ka kva kå
  hvis: viss
  høyere: høgare høgere høyare høgre
  lavere: lågare lågere lavare
  hvem: kem kven kæm vem åkken
  hvor: kor kvar
  hvordan: korleis koss kossen kordan åssen korsn kossn hossen kolles korsen hvorledes
  hvorfor: koffer kvifor korfor koffor åffer åffor hoffer koffør kefor kvefor vorfor kåffer
  hvilke: hvilket hvilken kaslags kafor hvaslags
  er: e ær
  var: va
  har: hr ha he hev hi
  kan: kunne kainn kann kunna
  skal: ska skulle sku ske
  vil: ville vill
  må: måtte lyt
  bør: burde
  få: får fe
  gi: gir gje gjev gji
  ta: tar tek tæk tak
  si: sier sei seie seier sie
  se: ser sjå
  gå: går
  slå: slår
  stå: står
  be: ber
  dra: drar dreg drag
  bli: blir vert
  gjør: gjøre gjer gjere gjera gjær gjørr gjærra
  kom: komme kommer kjem koma kjæm kome
  hold: holde holder hald halde held
  sett: sette setter set
  vet: veit vite vett
  tror: tro trur tru
  trodde: trudde
  synes: syns synest synst
  finnes: finst fins
  heter: heiter hete heite heta heita
  være: vere vera vær
  nå: no nu
  da: då
  her: hær
  bare: berre bærre barre
  mer: meir mere
  flere: fleire fler
  mye: mykje myy
  mange: mang
  igjen: att igjæn
  tilbake: attende tebake tilbakers
  videre: vidare vidar
  fram: frem
  til: te tel
  fra: frå
  hos: hjå
  også: óg au
  sånn: sånne sånt slik slike slikt sann
  alle: alt
  selv: sjøl sjølv
  ny: nytt nye
  hele: heile helt heilt
  siste: sist forrige førre
  første: først fyrste førsta fyrst
  andre: annen annet anna
  feil: gal galt gale gærent
  lov: lovlig lovleg tillatt
  ferdig: ferdige
  lurt: lurest smart smartest best beste klokt
  sakte: langsomt treigt tregt treig treg seint sent rolig roleg
  saktere: saktare langsommere langsamare seinare senere treigere tregere roligere rolegare tydeligere
  fort: raskt kjapt hurtig rask kjapp snøgt
  fortere: fortare fortar raskar raskere raskare kjappere kjappare hurtigere snøggare
  lettere: lettare enklere snillere dårligere
  vanskeligere: vanskelegare tøffere smartere hardere
  vanskelig: vanskeleg
  ja: jo jau jepp japp jupp jep yes jada joda jauda javel javisst jaha selvfølgelig sjølvsagt sjølsagt definitivt mhm okidoki jess yep jah jepsi
  nei: næi næ niks nope neida nai nix næh neh nehei
  ok: okei okay oki greit greitt åkei
  unnskyld: orsak sorry ups oops
  beklager: beklagar
  dessverre: diverre
  hæ: hæh
  eh: øh ehm øhm hm hmm em tja æh mm eee
  haha: hehe hihi hahaha hoho
  pass: pas passs
  olsenregel: olsenregelen
  agurk: agurken agurkspill agurkspillet agurkspelet gurka cucumber
  har_du: haru harru hardu
  har_ikke: harkke harke hakke hakje harkje hakkje haitj
  har_jeg: harje
  kan_ikke: kanke kanikke kankje
  kan_du: kanu kandu
  skal_ikke: skakke skalke
  vil_ikke: vikke vilkje
  vet_ikke: vetke vekke veitke vettke veikje veitkje
  skjønn_ikke: skjønnerke skjønneke
  er_ikke: ekke erke ekje
  er_det: erre edde
  sa_du: saru

# Runs of words that mean one thing.
phrases:
  værsågod: [vær så god, var så god, ver så god, vær s god, versågod, værsego, værsgo]
  vennligst: [hadde det vært mulig, hadde du giddet, hadde satt pris på, hadde satt stor pris på, pliiis, vær så snill, var så snill, ver så snill, er du snill, er du grei, please, plis, pliis]
  istedenfor: [annet enn, alt annet enn, unntatt, utenom, bortsett fra, i stedet for, i staden for, isteden for, istedet for, i steden for, heller enn]
  isteden: [i stedet, i staden, istedet, i steden]
  ja: [ja hvorfor ikke, hvorfor ikke ja, ikke noe problem, ikke noe imot det, ikke meg imot]
  unnskyld: [om forlatelse]
  laoss: [la oss, la meg, lat oss]
  mener: [jeg mener, mener jeg, jeg mente, mente jeg, jeg meiner, meiner jeg, jeg meinte, meinte jeg, mente, meinte, meiner, rettere sagt]
  engangtil: [oppatt, opp att, en gang til, om igjen, om att]
  pånytt: [på nytt, på ny, fra starten, forfra, fra begynnelsen]
  hoppihavet: [hopp i havet, hoppe i havet, håp i havet, hopp i have, hopp i harvet, hopp ut i havet, hopp i hav, hopp på havet, hopp havet, hopp i vannet, hopp i hava, go fish]
  hvilke: [hva for, hva slags, hva for noen, hva for en]
  olsenregel: [olsen regel]
  ånei: [å nei]
  altfor: [alt for]
  ikveld: [i kveld, i dag]
  istad: [i stad, i sted, i sta]
  igår: [i går, i går kveld]
  hvertfall: [i hvert fall, i alle fall, iallfall]
  hadet: [ha det bra, hade, ha det godt, ha det fint, adjø, farvel]

cards:
  # A number card is a stem and an ending: «sju» + «erne».
  stems:
    "2": to 2
    "3": tre tri 3
    "4": fir 4
    "5": femm 5
    "6": seks 6
    "7": sju sjuv syv 7
    "8": ått ott 8
    "9": ni 9
    "10": ti 10
    A: en
  singular: er ar tall tal etall etal
  definite: eren aren ern arn tallet talet etallet
  plural: ere era arar ara are erer re erne erene arane eran tallene ane erane aran erna
  # singular; definite; plural
  faces:
    J: [knekt knegt knækt, knekten knekta, knekter knektar knektene knektane knektan knækta knekte]
    Q: [dame dronning, damen dama damo dronningen dronninga, damer damår damene daman damar damane dronninger dronningar dronningene dronningane dronningan]
    K: [konge kånge, kongen kongn kången, konger kongar kongene kongane kongan konga kånga kånger kångan]
    A: [ess äss, esset esse, esser essene essa essan essar essane]
  # Said of people too, so they need more support from the sentence.
  everyday: [Q, K, A]
  letters: {J: j kn, Q: q d, K: k, A: a e s}
  suits:
    ♠: spar sparen spader ♤
    ♥: hjerter hjerte hjarter hjarte hjerteren hjertet hjertene hjærter jerter ♡ ❤
    ♦: ruter rute ruta ruteren ruten rutene rutar ♢
    ♣: kløver kløveren kløvere kløvar kløvern ♧
  picks:
    lowest: lav låg lill minst bitteminst dårligst svakest
    highest: høy høg størst sterkest

# Numbers that are never cards.
only_counts: {begge: 2, båe: 2}

# Cues may ask for these, but they stay unknown words, which can be somebody's name.
left_to_names: [olsen]

classes:
  # Words that may stand in any table talk without changing what it is about.
  neutral: >-
    jeg meg du deg vi oss dere han hun ham henne hans hennes man det den dem min din sin vår vårt våre
    deres en noen alle sånn som at å og eller men så da nå her der jo vel nok bare også heller ellers
    er var har kan skal vil må bør få bli være gjør ta gi si se vet tror synes lur tenk kom gå
    hva hvem hvor hvordan hvilke når om i på til fra med av for hos ut inn opp ned over under oppå
    etter mot ved igjen mer flere mange mye litt lite liten lita lille hele veldig ganske aller altfor
    egentlig akkurat nettopp altså liksom kanskje tilfeldigvis muligens sikkert virkelig faktisk
    likevel forresten endelig først første siste selv hvertfall fortsatt enda ennå allerede straks
    gjerne godt god snill grei kjære vennen venn takk tusen vennligst unnskyld beklager dessverre mon laoss ånei
    tør mulig lyst lov ok ja nei eh haha oi å æsj uff au hei hallo hurra jippi ha a ah åh jaja nuvel
    kort spill stikk hånd bord rund gang stykk tall tallet talet bokstaven farg bilde svart rød røde
    svarte fin fine fint stor store gammel eneste ledig liggende avse overs gjemt isteden mener ikveld
    sammen hittil foreløpig totalt oversikt vis les fortell hør sjekk prøv n slags
    bitte bittelitt smule tanke hakk anelse par kjempe skikkelig ordentlig rett slett enkelt bry
    spørsmål nummer mest an enn imot gjelder passer siden likt like samme høyere lavere eget egen
    jammen søren pokker filler bæng pang smakk vips tada voila hah kanskje rart dumt gøy ny treng
    ting vært tenkes pent stille langt anledning vennlig elskverdig ære gleden herved hermed tillater tillat
  # What may stand beside a bare card or name.
  filler: >-
    eh haha oi å æsj uff ah åh ok ja nei da a så nå vel takk vennligst unnskyld mener eller men altså
    en noen den det min din sånn alle aller kort tallet kanskje heller forresten vent ikke istedenfor
    isteden igjen flere jeg har liksom bæng pang smakk vips tada voila hah enn nummer med på
  hesitation: eh å ah åh da a så ok nei unnskyld mener eller altså kanskje ikke men vent forresten
  article: en noen den det min sånn alle aller på om etter ut
  determiner: en noen den det min din sånn alle aller
  lead_in: eh haha oi å æsj uff ah åh ok men og så vennligst unnskyld altså hei
  interjection: nei ja
  # Recognisers write these as words of their own: «kong er».
  short_answer: nei unnskyld feil oi eh det er var jeg mener en med bare stykk ikke men som da altså
  # A typo is mended only into a card, a name or one of these.
  key_word: >-
    legg legge legger spill spille spiller spør spørre trekk trekker snakk start fortsett fortsette
    avslutt avslutte slutt angre gjenta forklar hjelp noen kort kortene hånda hånden havet bordet poeng
    stilling stillingen regler reglene pause hint tips saktere fortere raskere tilbake hoppihavet agurk
    hvem hvilke hvordan hvorfor betyr jukser volum kommandoer værsågod videre stikk barnemodus mange hopp ingen leder laveste
    lavest høyeste høyest minste største spar hjerter ruter kløver har skal hvor hva sin jeg
  going_on: mer lenger videre
  condition: hvis dersom
  reporting: ba sa sagt ropte svarte skrev hvisket skrek påstår påsto
  third_person: han hun ham henne dem
  # Stands for any game in other_games.yaml.
  other_game: ukjentspill
  other_assistant: alexa google
  new_name_follows: heter til kalt kalles navnet navn være er egentlig for men bare
  definite_ending: en et ene
  exclamation: å åh aha oi uff æsj haha ånei au
  joins_names: og så også pluss samt
  name_may_follow: og er heter
  # At the start of a sentence, these put the last one right.
  correction: nei unnskyld beklager feil rettelse retter mener
  beside_a_card: nei unnskyld beklager feil rettelse retter mener takk vennligst eller eh
  points_back: den det dem noen en flere sånn
  means_to: tillat bli noen imot lyst ønsk velg prøv vennligst vennlig snill grei mulig nødt tenk fortsett start begynn tillater gidd lov tør ære gleden tide
  clitic: du jeg sin
  split_start: da
  split_ending: er en tall tallet
  # After these a number is a card: «den med ni på».
  number_marker: med tallet tall nummer
  starting: sønnen datteren dattera barnet gutten jenta stykk start begynn del kjør sett ny bruk
  assent: ånei ikke eh haha oi å ah åh da takk tusen vel det den er jeg vi nå så godt gjerne vennligst helt hele veldig ja nei ok mener eller men unnskyld dessverre beklager vil kan gjør bare tror ellers hurra jippi æsj uff nok forresten
  move_verb: legg spill spør kast hiv vri
  declining: uten dropp
  negation: ikke aldri ingen istedenfor
  # Between two cards or names, the later one is meant.
  repair: ånei glem rettelse retter æsj uff nei unnskyld mener vent forresten altså feil heller isteden oi stopp beklager
  # After a card, with no other to follow, the move is off.
  retraction: nei vent glem stopp
  coordination: og eller
  # A clause starts at these, and at a `link` that a subject follows.
  clause_start: men nei hvis dersom fordi unnskyld
  link: så og for
  subordinator: om at
  subject: jeg du vi nå da det
  others: du han hun dere dem man
  self: jeg meg min
  question: hva hvem hvor hvordan hvorfor hvilke når
  preposition: i på til fra med av for hos om ved under over etter mot
  counted: minutter andre kort stikk poeng straffepoeng stykk gang rund minutt like par kortstokk datamaskin
  # A card after these lies on the table or stays in the hand.
  not_played: ligg spare sparer oppå over under mot etter slå stikk match behold
  yours: din hans hennes
  # After these only a card can follow, so a letter or a name that sounds like one is a card.
  card_follows: noen om etter du en sånn med legg spill ta
  # Another time, or no time at all.
  not_now: >-
    hadde hatt fikk fått la lagt spilte spilt spurte spurt tok tatt kastet kasta trakk trukket gav ga
    gitt sa sagt brukte brukt vant vunnet tapte ble blitt igår istad hvis dersom alltid pleier
    ofte snart etterpå neste saktere morgen fordi satt

# «Har du ikke …?» and «kan vi ikke …?» deny nothing.
polite_negation: [har du, du sitt, sitt du, du har, du skal, kan du, kan vi, kan jeg, skal vi, vil du, skal du, er det]
declining: [la være å, lar være å, slipp å, nekter å, unngå å, slutt å, vent med, nei til, nei takk til, tidlig å, sakte å, andre kort enn]
supposing: [hadde jeg, hadde vi, tenk om, sett at, trodde]
# «Petter sier ja», but not «mamma sier jeg skal …», where the speaker goes along with it.
saying: \b(sier|seier|roper|svarer)\b(?! (at )?(jeg|eg|du|vi)\b)
# «Jeg skulle ha trukket» is about what was not done. As written, since the tense matters.
regret: \b(skulle|burde|kunne|ville)( \w+){0,2} ha( \w+)? (lagt|spilt|spurt|trukket|trekt|kastet|kasta|angret|angra|sluttet|slutta|avsluttet|startet|begynt|passet|sagt|vridd)\b
# What follows these is somebody's knowledge, not a request.
hearsay: [hørt at, hørte at, visste du at, vet alle at, alle vet at, vet vi at]
# «Ikke» after these forbids, as it does at the start of a clause.
forbidding: [du treng, treng du, du skal, du må, du få, du bør, vi treng, jeg treng, jeg vil, vennligst, helst]
not_forbidding: [ikke glem, ikke så, ikke for, ikke altfor]
polite_condition: [om du har, hvis du, dersom du, hvis det, hvis jeg få, hvis jeg kan, hvis jeg må, hadde jeg gjerne]
insisting: [jeg sa, sa jeg, du sa, sa du, jeg skrev, jeg svarte]
# Where one thing that is said may end and the next begin, as patterns.
and_then: og så|og
stating: har|er|fikk|tok|la|legger
polite_past: [kan du, kan jeg, kan vi, skal gjerne, vil gjerne, hadde gjerne]
participles: {fått: få, hatt: har, spilt: spill, lagt: legg, gitt: gi, satt: sett, tatt: ta, spurt: spør, sagt: si}
move_openings: [jeg legg, jeg spill, jeg spør, jeg kast, jeg hiv, nå legg, nå spør, da legg, har du]
requests: [kan du, vil du, du kan, du får, gidd du]
