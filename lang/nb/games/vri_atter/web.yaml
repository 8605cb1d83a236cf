eights_stock: "Bunken: {count} kort"
eights_draw: Trekk et kort fra bunken
eights_follow: "Følg {suit}"
