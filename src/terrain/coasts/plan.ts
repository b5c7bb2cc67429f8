export interface Coast {
  side: number;
}
