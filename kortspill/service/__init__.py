"""Many tables at once, for the front ends that are servers."""
