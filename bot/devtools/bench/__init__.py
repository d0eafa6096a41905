"""Take the measurements of `spelkast bench`."""
