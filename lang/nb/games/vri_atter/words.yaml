name: Vri åtter
