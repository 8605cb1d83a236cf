moves:
  show:
    extends: laying_a_card
    clear: ["vis fram?", snu]

slots:
  show:
    manner:
      shyly: [forsiktig|sjenert|beskjedent]
      proudly: [stolt|triumferende]
