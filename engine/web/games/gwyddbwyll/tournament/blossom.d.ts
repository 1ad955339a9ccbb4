/** Each vertex's mate in the heaviest matching, or -1. An edge is two vertices and a weight. */
export default function blossom(edges: number[][], mostPairs?: boolean): number[];
