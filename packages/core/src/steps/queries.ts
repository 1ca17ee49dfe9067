export type QuerySteps<O> = never & O;
