"""The six houses, as they are seen round the table's edge."""

from scenes.art.places import balat, eyup, kadikoy, kapalicarsi, kuzguncuk, tophane

PLACES = {
    "kuzguncuk": kuzguncuk.PLACE,
    "kadikoy": kadikoy.PLACE,
    "balat": balat.PLACE,
    "tophane": tophane.PLACE,
    "eyup": eyup.PLACE,
    "kapalicarsi": kapalicarsi.PLACE,
}
