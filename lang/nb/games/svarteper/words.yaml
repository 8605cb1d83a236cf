name: Svarteper
