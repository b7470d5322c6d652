// Written from the server's source. Fields stop at the server's limits, so that nobody types in vain.
import constants from "../../../protocol/constants.json";

export const { cards, limits, extra_arcana_levels: extraArcanaLevels } = constants;
