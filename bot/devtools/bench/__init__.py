"""The measurements behind `spelkast bench`."""
