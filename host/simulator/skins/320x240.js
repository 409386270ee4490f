import { skin } from "./parts/skin.js";

export default skin(320, 240);
