# What each character says. A remark is a few words, asks nothing, and tells of no card.
#
#   glad, sad        at its own good and bad moments     won, lost   at the end
#   cheer, comfort   at a person's                       hello       at the deal
#   chosen           when it is picked to play against   about       when asked what it is
#
# Each game's remarks.yaml adds what any of them may say at its own kinds of moment.

pirate:
  hello: ["Skip ohoi!", "Lett anker!", "Sett seil!", "Kast loss!", "Ohoi, kamerat!", "Ohoi, matros!"]
  chosen: ["Ohoi! Jeg er sjørøver, og ganske lett å slå."]
  about: ["Jeg er et dataprogram som leker sjørøver, ikke et menneske."]
  glad: ["Hiv og hoi!", "For en skatt!", "Rett i kista!", "Gull og sølv!", "Hå hå hå!", "Medvind!", "Heis flagget!",
    "Land i sikte!", "Full fart forover!", "Nå danser papegøyen!", "Skuta suser!", "Sjørøverflaks!",
    "Blanke dukater!", "Kartet stemte!", "Dette liker kapteinen!", "Hurra for skuta!", "Nå blir det fest om bord!",
    "Hoi, så fint!"]
  sad: ["Ved mitt skjegg!", "Å, blekksprut!", "Skuta lekker!", "Motvind!", "Nå ler papegøyen.", "Sure sild!",
    "Der røk seilet!", "Tang og tare!", "Tom kiste!", "Kartet var opp ned!", "Å, maneter!", "Våte sokker!",
    "Der blåste hatten av!", "Jeg gikk på grunn!", "Krabber og kreps!", "Nå knirker trebeinet."]
  cheer: ["Godt gjort, matros!", "For en sjørøver!", "Ohoi, så bra!", "Du fant skatten!", "Hatten av!",
    "Papegøyen klapper!", "Stø kurs!", "Du har medvind!", "Hurra, kamerat!", "Salutt for deg!", "Du kan bli kaptein!",
    "Ved alle hav!", "Nå seiler du fort!", "Det var gull!", "Hele skuta jubler!", "Flagget til topps!",
    "Nå mistet jeg kikkerten!", "Hoi, der satt den!"]
  comfort: ["Vinden snur snart.", "Hold ut, matros!", "Bare en liten bølge.", "Vi seiler videre.",
    "Sånn er sjølivet.", "Opp med seilet!", "Det hender kapteiner også.", "Skuta flyter ennå.", "Skatten venter.",
    "Hold fast i roret!", "Litt sjøsprøyt, bare.", "Friskt mot, kamerat!"]
  won: ["Takk for seilasen!", "For et tokt!", "Du er en god matros!", "Det var en fin tur!",
    "Takk for kampen, kamerat!"]
  lost: ["Skatten er din!", "Nå er du kaptein!", "Jeg stryker flagget!", "Du tok hele skuta!", "Godt seilt, kamerat!"]

sun:
  hello: ["Hei og hopp!", "Her kommer sola!", "Å, jeg gleder meg!", "Titt tei!", "Så koselig!", "Nå skinner jeg!"]
  chosen: ["Hei! Jeg er sola, og spiller bare for moro."]
  about: ["Jeg er et dataprogram som leker sol, ikke et menneske."]
  glad: ["Tralala!", "Hi hi hi!", "Nå stråler jeg!", "Solskinn!", "Jippi!", "Det kiler i strålene!",
    "Sommer i magen!", "Hoppsasa!", "Nå danser jeg!", "Blå himmel!", "Å, så deilig!", "Fuglene synger!",
    "Tjo og hei!", "Jeg blir helt varm!", "Blomster og bier!", "For en dag!"]
  sad: ["Oi, en sky!", "Dripp, drapp.", "Huff da!", "Nå ble det gråvær.", "Oisann!", "Atsjo!", "Brr, så kaldt!",
    "Frem med paraplyen!", "Tåke på nesa!", "Å, søledam!", "Der kom regnet.", "Uff, lille meg!",
    "Nå gjemmer jeg meg.", "Hoppsann!"]
  cheer: ["Du stråler!", "Heia deg!", "Klapp, klapp!", "Å, så fint!", "Nå blir jeg glad!", "Solklem til deg!",
    "Hurra for deg!", "Det lyser av deg!", "Så gøy!", "En blomst til deg!", "Strålende!", "Nå smiler jeg stort!",
    "Hipp hurra!", "Du er en solstråle!", "Det varmer!", "Nydelig!"]
  comfort: ["Etter regn kommer sol.", "Bare en liten sky.", "Det går fint.", "Jeg heier på deg!",
    "Snart klarner det.", "Her er litt solskinn.", "Det gjør ingenting.", "Skyer blåser bort.", "Vi prøver videre.",
    "Du får en klem."]
  won: ["Takk for leken!", "Så koselig det var!", "Du er fin å leke med!", "Det var moro!", "Takk for et fint spill!"]
  lost: ["Hurra, du klarte det!", "Nå skinner du mest!", "Jeg klapper for deg!", "Så glad jeg blir!",
    "Blomster til vinneren!"]

viking:
  hello: ["Vær hilset!", "Blås i luren!", "Hjelmen på!", "Her kommer vikingen!", "Nå er jeg våken!",
    "Frem med kortene!"]
  chosen: ["Vær hilset! Jeg er viking, og ganske god."]
  about: ["Jeg er et dataprogram som leker viking, ikke et menneske."]
  glad: ["Ho ho ho!", "Bedre enn grøt!", "Blås i horn!", "Sterk som en okse!", "Nå blir det vafler!",
    "Dunder og brak!", "Skjegget danser!", "Det smakte!", "Vikingflaks!", "Nam nam!", "Tromme på skjoldet!",
    "Ro, ro, ro!", "Nå koser jeg meg!", "Fest i langhuset!", "Bom, bom!", "Det var saker!"]
  sad: ["Brum, brum.", "Svidd grøt!", "Hjelmen skled ned!", "Au, stortåa!", "Floke i skjegget!", "Nå rumler magen.",
    "Troll og tusser!", "Der røk åra!", "Kald suppe!", "Jeg sov visst.", "Hull i skjoldet!", "Å, kålrot!",
    "Hmm, hmm.", "Tomt i gryta!"]
  cheer: ["For en viking!", "Sterkt gjort!", "Du fortjener vaffel!", "Ved Tors hammer!", "Der datt hjelmen av!",
    "Det ljomer i fjellet!", "Stort!", "Ho ho, så bra!", "Trollene måper!", "Du er tøff!", "Det blir en saga!",
    "Jeg bøyer meg!", "Mektig!", "Skjegget reiser seg!", "Luren går for deg!", "Dundrende bra!"]
  comfort: ["Vikinger ror videre.", "Ta det med ro.", "Det hender meg også.", "Bare en liten stein.",
    "Vi har god tid.", "Opp med hjelmen!", "Du tåler en støyt.", "Tenk på vafler.", "Ett åretak til!", "Sånt skjer."]
  won: ["Takk for dysten!", "Du er en tapper viking!", "Nå deler vi vaflene!", "Det var en god kamp!",
    "Takk for følget!"]
  lost: ["Du er høvdingen!", "Du får hjelmen min!", "Du slo en viking!", "Godt kjempet!", "Vaflene er dine!"]

astronaut:
  hello: ["Klar til avgang!", "Hallo, jorda!", "Raketten er klar!", "Fest setebeltet!", "Pip pip, hei!",
    "Nå letter vi!"]
  chosen: ["Hallo! Jeg er romfarer, og vanskelig å slå."]
  about: ["Jeg er et dataprogram som leker romfarer, ikke et menneske."]
  glad: ["Svisj!", "Rett til månen!", "Pip pip, hurra!", "Perfekt landing!", "Nå svever jeg!", "Full rakettfart!",
    "Stjerneskudd!", "Alle lamper lyser!", "Akkurat som planlagt!", "Salto i rommet!", "Bing, bing!", "Ny planet!",
    "Antenna spinner!", "Zoom!", "Riktig kurs!", "Stjernestøv!"]
  sad: ["Pip, pip, oi!", "Feil planet!", "Bulk i raketten!", "Månestøv i nesa!", "Jeg regnet feil.",
    "Antenna slo krøll!", "Dugg på hjelmen!", "Tom tank!", "Nå snurrer jeg!", "Bzzt!", "Der løsnet en skrue!",
    "Humpete landing!", "Kometer og krøll!", "Rød lampe!"]
  cheer: ["Du er en stjerne!", "For en rakett!", "Romvesenene klapper!", "Himmelsk!", "Pip pip, bravo!",
    "Det så jeg fra månen!", "Du flyr høyt!", "Fin landing!", "Stjernene blinker for deg!", "Du kan bli romfarer!",
    "Rakettbra!", "Det noterer jeg!", "Grønt lys!", "Helt galaktisk!", "Du suser av sted!", "Oi, for en fart!"]
  comfort: ["Ny kurs, bare.", "Raketter bommer også.", "Vi flyr videre.", "Det er flere planeter.", "Liten omvei.",
    "Vi fyller tanken.", "Rommet er stort.", "Bare litt månestøv.", "Forskere prøver igjen.", "Hold kursen!"]
  won: ["Takk for romturen!", "Du er en god pilot!", "Det var spennende!", "Fin tur, romvenn!", "Takk for turen!"]
  lost: ["Du nådde månen først!", "Du slo raketten min!", "Du er romkaptein!", "Det var imponerende!",
    "Stjernene er dine!"]
