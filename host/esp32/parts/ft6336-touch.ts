// mcconfig turns `config.touch` into an import, so this gives the name back. The driver is in ../touch.
export default "ft6336-touch";
