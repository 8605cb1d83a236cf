name: Hopp i havet
