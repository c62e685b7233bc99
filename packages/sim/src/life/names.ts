import { scramble } from "@formicary/engine";
import type { AntId } from "../state/ants.ts";

const ANT_NAMES = `
  Acacia Alder Alyssum Amaranth Angelica Anise Arnica Aspen Aster Avens Azalea Balm Barley Basil Bay Betony
  Bilberry Birch Borage Bracken Bramble Briar Bryony Bugle Burdock Burnet Calla Camellia Campion Caraway
  Catkin Cedar Celandine Chervil Chicory Cicely Clary Clove Clover Comfrey Cowslip Cress Crocus Dahlia Daisy
  Damson Dill Dock Elder Erica Fennel Fern Fescue Flax Freesia Gentian Ginger Gorse Hazel Heather Holly
  Hyssop Iris Ivy Jasmine Juniper Kale Larch Laurel Lichen Lilac Lily Linden Lotus Lovage Lupin Madder
  Mallow Maple Marigold Medlar Millet Mint Moss Mullein Myrtle Nettle Nutmeg Olive Orris Pansy Parsley Peony
  Pepper Phlox Pimpernel Poppy Primrose Quince Reed Rosemary Rowan Rue Saffron Sage Sedge Senna Sesame
  Sloe Sorrel Speedwell Tansy Teasel Thistle Thrift Thyme Trefoil Tulip Valerian Vervain Vetch Viola Willow
  Woad Yarrow Yew Zinnia`
  .trim()
  .split(/\s+/);

const PLACE_FIRSTS = ["Mossy", "Sunny", "Thorn", "Amber", "Windy", "Fern", "Flint", "Honey"];
const PLACE_SECONDS = ["Hollow", "Bank", "Knoll", "Root", "Rise", "Dell", "Corner", "Verge"];

export function antName(id: AntId): string {
  return ANT_NAMES[scramble(id, 0) % ANT_NAMES.length];
}

/** A different one for each of the 64 colonies that a match can have. */
export function colonyName(colony: number): string {
  return `${PLACE_FIRSTS[colony % 8]} ${PLACE_SECONDS[(colony + Math.floor(colony / 8)) % 8]}`;
}
