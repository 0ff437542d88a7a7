"""Files for machines: cutters, plotters and 3D printers. These modules need the [props] extra."""
