name: Høyeste kort
