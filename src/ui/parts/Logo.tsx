import type { JSX } from 'preact';
import logo from '../../../assets/logo.svg';

export function Logo({ size }: { size: number }): JSX.Element {
  return <img src={logo} alt="" width={size} height={size} />;
}
