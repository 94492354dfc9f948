/** The IDs of the device's cameras. Browsers give none until the camera has been allowed. */
export async function listCameras(): Promise<string[]> {
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  const cameras = devices.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId);
  return cameras.map(({ deviceId }) => deviceId);
}
