# Words that the ear listens for round the templates in sentences/. Most mean nothing to the
# game, but a word that the ear lacks is heard as the nearest one that it has, and that may be a card.

# Said before or after any sentence.
openers: [eh, ok, ja, da, så, og, hei, hmm, men, unnskyld]
closers: [da, takk, nå, vær så snill, er du snill]
# Said before what is meant instead: «damer, nei, konger».
corrections: [nei, nei jeg mener, jeg mener, jeg mente]

# Words that sound like a card or a command, and are often said alone.
near_misses: >-
  null elleve tolv tretten fjorten femten seksten sytten atten nitten tjue tretti førti femti seksti
  sytti åtti nitti hundre tusen fjerde femte sjette tredje pluss minus
  svart hvit rød blå grønn gul grå brun rosa lilla oransje
  bra flott fint supert kjempebra perfekt fantastisk gratulerer kult æsj oi au uff haha hallo hei
  te se si vi de du nå ny nye tid til trøtt treg fin fyr frem hjem sekk kjeks sko sur
  ost åt ute natt katt hest is oss kom komme kone tunge dag dans samme mamma pappa knekk kjekt

# Everyday words, for whatever else is said.
words: >-
  og i på av til for med om fra ut inn opp ned over under etter ved som at så men eller hvis fordi
  jeg du han hun vi dere de den det meg deg seg oss dem min mitt mine din ditt dine sin
  er var har hadde blir ble skal skulle kan kunne må vil ville får fikk går gikk kommer kom ser sett
  sier sa gjør tror vet liker tar tok gi sitter står ligger spiser drikker sove sette hente slutte
  ikke bare også jo vel nok nå da her der hjemme ute snart alltid aldri igjen litt mye mer mange
  veldig ganske helt hele alle noe noen ingen sånn hva hvem hvor når hvordan hvorfor
  god godt stor liten lang kald varm ferdig sulten heldig spennende morsomt
  dag kveld morgen natt år uke minutter klokka gang tur lørdag søndag sommer
  mat middag kaffe kake melk vann brød egg pølser pizza bordet stolen sofaen døra vinduet lyset
  kjøkkenet badet stua skolen jobben butikken bilen bussen hytta telefonen musikk tennene hunden barna
