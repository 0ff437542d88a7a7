"""Whether all on a printed page can be read."""

import ctypes
import math

import pypdfium2
import pypdfium2.raw as pdfium

POINTS_A_MM = 72 / 25.4


def faults_in(pdf, margin=8.0):
    """Text that is under 8 points, or within so many mm of the paper's edge."""
    faults, matrix = set(), pdfium.FS_MATRIX()
    for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
        text, (width, height), edge = page.get_textpage(), page.get_size(), margin * POINTS_A_MM
        for at in range(text.count_chars()):
            if not (character := chr(pdfium.FPDFText_GetUnicode(text, at))).strip():
                continue
            pdfium.FPDFText_GetMatrix(text, at, ctypes.byref(matrix))
            if (size := pdfium.FPDFText_GetFontSize(text, at) * math.hypot(matrix.c, matrix.d)) < 7.95:
                faults.add((number, character, round(size, 1)))
            left, bottom, right, top = text.get_charbox(at)
            if min(left, bottom, width - right, height - top) < edge:
                faults.add((number, character, "outside"))
    return sorted(faults, key=str)[:8]
