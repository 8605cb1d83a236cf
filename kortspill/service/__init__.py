"""Many tables at once, for the shells that are servers."""
