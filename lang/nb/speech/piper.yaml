# Phonemes for the words that Piper would get wrong. It reads through eSpeak NG, which stresses nearly
# every word on its first syllable. These are pronunciation.yaml's sounds with stress and length, and
# a test holds the two together.
#
# They are written as eSpeak NG would, since the voice was trained on that: ˈ stands before the
# stressed vowel, `a` is a long a, an æ or a final e, and `x` is kj.

# Any word below may have one of these.
endings: {"": "", e: a, en: ən, er: ər, ene: əna, ne: na, s: s}

words:
  # Cards and numbers
  toer: tˈuːər
  treer: trˈeːər
  firer: fˈiːrər
  femmer: fˈɛmmər
  sekser: sˈɛksər
  sjuer: ʃˈʉːər
  syver: sˈyːvər
  åtter: ˈɔtːər
  nier: nˈiːər
  tier: tˈiːər
  esset: ˈɛssa
  elleve: ˈɛlva
  tolv: tˈɔl
  seksten: sˈaɪstən
  sytten: sˈœtːən
  tjue: xˈʉːa
  # Games, and talk at the table
  agurk: ɑɡˈʉrk
  akkurat: ɑkːʉrˈɑt
  allerede: ˌɑllərˈeːda
  bordet: bˈuːra
  datamaskin: dˈatɑmɑʃˌiːn
  dessverre: dəsvˈarra
  dyrekort: dˈyːrəkˌɔrt
  eksempel: ɛksˈɛmpəl
  fortsatt: fˈɔrtsɑtː
  fortsett: fˈɔrtsɛtː
  godt: ɡˈɔtː
  igjen: ɪjˈɛn
  kortspill: kˈɔrtspˌɪl
  kortstokk: kˈɔrtstˌɔkː
  minutt: mɪnˈʉtː
  omtrent: ɔmtrˈɛnt
  poeng: pʊˈɛŋ
  selv: sˈɛl
  straffepoeng: strˈɑffəpʊˌɛŋ
  svarteper: svɑrtəpˈeːr
  tilbake: tɪlbˈaka
  verdi: vardˈiː
  # Animals. A final e is left to the endings.
  apekatt: ˈapəkˌɑtː
  banan: bɑnˈan
  elefant: ɛləfˈɑnt
  krokodill: krʊkʊdˈɪll
  marihøn: mˈarɪhˌøːn
  marihøna: mˈarɪhˌøːnɑ
  pingvin: pɪŋvˈiːn
  sjiraff: ʃɪrˈɑff
  sommerfugl: sˈɔmmərfˌʉːl
  # Names
  alexander: ɑlɛksˈɑndər
  amalie: ɑmˈalɪa
  amanda: ɑmˈɑndɑ
  andrea: ɑndrˈeːɑ
  andreas: ɑndrˈeːɑs
  anette: ɑnˈɛtːa
  anita: ɑnˈiːtɑ
  aurora: aʊrˈuːrɑ
  benjamin: bˈɛnjɑmɪn
  bente: bˈɛnta
  berit: bˈeːrɪt
  besta: bˈɛstɑ
  bestefar: bˈɛstəfˌar
  bestemor: bˈɛstəmˌuːr
  birgit: bˈɪrɡɪt
  camilla: kɑmˈɪllɑ
  caroline: kɑrʊlˈiːna
  cecilie: sɛsˈiːlɪa
  celine: sɛlˈiːn
  charlotte: ʃɑrlˈɔtːa
  christian: krˈɪstɪɑn
  egil: ˈeːɡɪl
  elias: ɛlˈiːɑs
  eline: ɛlˈiːna
  elisabeth: ɛlˈiːsɑbɛt
  elise: ɛlˈiːsa
  emilie: ɛmˈiːlɪa
  eskil: ˈɛskɪl
  geir: ɡˈaɪr
  gerd: ɡˈard
  hedvig: hˈɛdvɪɡ
  helene: hɛlˈeːna
  irene: ɪrˈeːna
  joakim: jˈuːɑkɪm
  johan: jʊhˈɑn
  johanne: jʊhˈɑnna
  johannes: jʊhˈɑnnəs
  john: jˈɔn
  jonathan: jˈuːnɑtɑn
  josefine: jʊsəfˈiːna
  karoline: kɑrʊlˈiːna
  kenneth: kˈɛnnət
  kim: kˈɪm
  kristine: krɪstˈiːna
  kristoffer: krɪstˈɔffər
  leah: lˈeːɑ
  linda: lˈɪndɑ
  linnea: lɪnnˈeːɑ
  ludvig: lˈʉdvɪɡ
  margit: mˈɑrɡɪt
  maria: mɑrˈiːɑ
  marianne: mɑrɪˈɑnna
  marie: mɑrˈiːa
  mathias: mɑtˈiːɑs
  mathilde: mɑtˈɪlda
  may: mˈɑɪ
  mohammad: mʊhˈɑmmɑd
  morten: mˈɔrtən
  nikolai: nɪkʊlˈɑɪ
  noah: nˈuːɑ
  olivia: ʊlˈiːvɪɑ
  randi: rˈɑndɪ
  roy: rˈɔɪ
  ruth: rˈʉtː
  sander: sˈɑndər
  sandra: sˈɑndrɑ
  sebastian: sɛbˈɑstɪɑn
  silje: sˈɪlja
  sindre: sˈɪndra
  sofia: sʊfˈiːɑ
  sofie: sʊfˈiːa
  solveig: sˈuːlvaɪ
  sondre: sˈɔndra
  synnøve: synnˈøːva
  thea: tˈeːɑ
  theo: tˈeːʊ
  theodor: tˈeːʊdɔr
  thomas: tˈʊmmɑs
  tobias: tʊbˈiːɑs
  tom: tˈɔm
  trond: trˈɔn
  victoria: vɪktˈuːrɪɑ
  vilde: vˈɪlda
  wenche: vˈɛŋka
