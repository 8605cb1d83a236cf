# Games that people ask for, and that the table does not have. A name is a pattern, in which a space
# may be left out. In the cues, whose notation intent_cues.yaml explains, «ukjentspill» is any of them.

plain:
  names: ["amerikaner(en)?", "idiot(en)?", gris, "[ck]asino", krig, "kabal(er)?", "president(en)?",
          boms, poker, "texas hold.?em", bridge, whist, "r[oe]mm[yi]", gin rummy, black jack, canasta, gnav,
          mattis, bonde bridge, ligretto, uno, sjakk, ludo, yatzy, monopol, domino, bingo, memory]
  cues:
    - ~ spill|lær|ta|kan|kjenn*|prøv|start|lyst|byt|regel|vil_har|legg_ukjentspill ukjentspill spill|lær|kjenn*|start|byt|regel|forklar|STRANGER|GAME? !er_ukjentspill !din_ukjentspill !en_ukjentspill !^ukjentspill
    - ^ukjentspill_kan_du_det|^ukjentspill_kan_du_spill_det

# These are cards or numbers too, so it takes more.
like_a_card:
  names: [spar dame, svarte dame, svarte maja, hjerter (fri|sju|syv), ruter (sju|syv), "syvern?", "sjuern?",
          hjerter, "tjue (en|ett?)", en og (tjue|tyve), "21", fem hundre, "500", tretti en, "31"]
  cues:
    - kan_du|kan_dere|vil_du|vet_du|du_kan|kan_vi|skal_vi|vi_kan|vi_vil|vil_vi|laoss|lær|kjenn*|hvordan spill_ukjentspill|spill_spill_ukjentspill lær|kjenn*|GAME? !ukjentspill_rund|ukjentspill_gang|ukjentspill_kort !for_meg !ukjentspill_min !ukjentspill_din !ukjentspill_på
    - kan_du_ukjentspill|kjenn*_du_ukjentspill|kjenn*_du_til_ukjentspill|kan_du_også_ukjentspill|kan_du_ikke_ukjentspill|^ukjentspill_kan_du_det|^ukjentspill_kan_du_spill_det
    - spill_som_heter_ukjentspill|spill_ukjentspill_med_meg|spill_ukjentspill_med_oss|ukjentspill_som_spill|andre_spill_som_ukjentspill|andre_spill_enn_ukjentspill kjenn*?
    - regel_til_ukjentspill|regel_i_ukjentspill|regel_for_ukjentspill|hvordan_spill_man_ukjentspill|hvordan_spill_vi_ukjentspill|lær_meg_ukjentspill|lær_oss_ukjentspill forklar|kjenn*?
  # Between games, or when it is written as a name.
  unless_a_move:
    - spill_ukjentspill|start_ukjentspill|lyst_på_ukjentspill STRANGER? !ukjentspill_rund|ukjentspill_gang|ukjentspill_kort !^jeg_spill !spill_jeg !ukjentspill_min
