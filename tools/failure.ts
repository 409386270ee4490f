/** A build or another tool failed, through no mistake that we can name. It ends with status 1. */
export class Failure extends Error {}
