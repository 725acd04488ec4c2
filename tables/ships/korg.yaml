[Accept All, Box 101, Box 1024, Box 12, Box 2048, Box 256, Box 404, Box 4096, Box 500, Box 512, Box 64,
 Box 640, Box 808, Bulk Import, Cloud Storage, Collective Bargain, Common Property, Compulsory Update,
 Consensus, Copy of Copy, Defragmenter, Disk Full, Drag and Drop, Five-Year Plan, Flat Pack, General Assembly,
 Group Chat, Group Discount, Join Us, Mail Merge, Mailing List, Mass Storage, New Folder, No Opt-Out,
 Open Enrolment, Overwrite, Please Wait, Recycle Bin, Reply All, Restart Required, Select All, Shared Drive,
 Sync in Progress, Unanimous, Welcome Pack]
