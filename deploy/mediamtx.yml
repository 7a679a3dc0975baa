# MediaMTX as a server of its own. docs/front-rows.md says what each port is for.
logLevel: warn

# It asks the ingest process about every connection, and about every call of its own API.
authMethod: http
authHTTPAddress: http://ingest:8891/
authHTTPExclude: []

# Only the site's own processes need to reach these three.
api: true
apiAddress: :9997
webrtcAddress: :8889
rtspAddress: :8554
rtspTransports: [tcp]

# Viewers and encoders reach these two, by UDP.
webrtcLocalUDPAddress: :8189
srtAddress: :8890

# Where browsers are told to send. Left like this, the site puts in its own name, or WEBRTC_HOSTS.
webrtcIPsFromInterfaces: false
webrtcAdditionalHosts: [127.0.0.1]

webrtcTrackGatherTimeout: 5s
writeQueueSize: 2048

hls: false
rtmp: false

paths:
  all_others:
