import { skin } from "./parts/skin.js";

export default skin(240, 240);
