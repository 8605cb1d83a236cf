moves:
  show:
    clear: ["vis fram?", snu]

slots:
  show:
    manner:
      shyly: [forsiktig|sjenert|beskjedent]
      proudly: [stolt|triumferende]
