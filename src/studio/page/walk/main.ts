export function mountWalk(): void {}
