"""From pixels to a maze. `read` is the way in, and `sighting` is what comes out.

plane       a byte for each pixel, row after row; a mask is a plane of 0 and 1
ink         how far each pixel stands out from the paper around it
piece       connected ink
layout      walls as tiles, and the corners between which they lie in the picture
sighting    a layout with its ends
"""
