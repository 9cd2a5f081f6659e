# The home Wi-Fi, as Imager leaves it on Trixie.
network:
  version: 2
  renderer: NetworkManager
  wifis:
    wlan0:
      dhcp4: true
      access-points:
        "Chez Zoë":
          password: "at home 123"
