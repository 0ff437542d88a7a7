"""A sheet of rows, from CSV or a workbook as people really save them."""
