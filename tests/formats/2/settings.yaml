format: 1
listening:
  vosk_measured: yes
  sensitivity: 0.6
signals:
  profile: my-board.yaml
